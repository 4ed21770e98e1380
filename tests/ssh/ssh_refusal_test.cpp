#include <array>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <seccomp.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <unistd.h>

#include "client/app/features.hpp"
#include "client/visitor/confinement.hpp"
#include "server/doors/ssh/visit_request.hpp"
#include "ssh_fixture.hpp"

namespace chess::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST_F(Ssh, RefusesEveryOtherCommandAndAllFileTransfer) {
    const std::string mark = folder_ / "mark";
    for (const std::string& command : {"touch " + mark, "join a; touch " + mark, "play $(touch " + mark + ")",
                                       std::string("join --engine=sh"), std::string("review /etc/passwd")}) {
        EXPECT_THAT(outcome_of(ssh({}, {command})), testing::Pair(2, HasSubstr("only for chess, and cannot run")))
            << command;
    }
    write_file(folder_ / "source", "text");
    for (const Arguments& transfer :
         {Arguments{"/usr/bin/scp", "-O"}, Arguments{"/usr/bin/scp", "-s"}, Arguments{"/usr/bin/sftp"}}) {
        Arguments command = transfer;
        std::ranges::copy(client_options(), std::back_inserter(command));
        if (transfer.size() > 1) command.emplace_back(folder_ / "source");
        command.push_back("alice@127.0.0.1:" + mark);
        EXPECT_THAT(outcome_of(command), testing::Pair(Not(0), HasSubstr("no SFTP and no SCP"))) << transfer.back();
    }
    EXPECT_FALSE(std::filesystem::exists(mark));
}

TEST_F(Ssh, ForwardsNothingAndSaysSo) {
    const Socket target = Socket::listen();
    const std::string address = "127.0.0.1:" + std::to_string(target.port());
    EXPECT_THAT(outcome_of(ssh({"-W", address})), testing::Pair(255, HasSubstr("administratively prohibited")));
    EXPECT_THAT(outcome_of(ssh({"-N", "-R", "0:" + address})), testing::Pair(255, HasSubstr("forwards no ports")));
    pollfd connection{.fd = target.descriptor(), .events = POLLIN};
    EXPECT_EQ(poll(&connection, 1, 0), 0);

    // Settings that forward to every host must not keep anyone from playing.
    const Program agent({"/usr/bin/ssh-agent", "-D", "-a", folder_ / "agent"});
    agent.await_output("SSH_AUTH_SOCK");
    Program everything(ssh({"-A", "-Y", "-R", "0:" + address}),
                       {{"SSH_AUTH_SOCK", folder_ / "agent"}, {"DISPLAY", ":99"}}, "games\n");
    EXPECT_EQ(everything.process().wait(), 0);
    EXPECT_THAT(everything.output(),
                AllOf(HasSubstr("forwards no X11 and no agents and no ports"), HasSubstr("no unfinished games")));
}

TEST_F(Ssh, SaysWhichBoundAVisitorHasPassed) {
    for (const auto& [option, sentence] : {std::pair("--max-ssh-visitors", "takes 1 ssh visitors at once"),
                                           std::pair("--max-ssh-visitors-per-address", "One address may have 1 ssh"),
                                           std::pair("--max-connections-per-address", "One address may have 1 conn")}) {
        start({option, "1"});
        PseudoTerminal first(ssh({}));
        first.await("as a guest");
        EXPECT_THAT(outcome_of(ssh({})), testing::Pair(Not(0), HasSubstr(sentence)));
    }
    start({"--ssh-login-seconds", "2", "--ssh-idle-seconds", "1"});
    EXPECT_THAT(outcome_of(ssh({"-N"})).second, HasSubstr("at most 2 seconds"));
    PseudoTerminal idle(ssh({}));
    idle.await("1 seconds without a key");
    EXPECT_EQ(idle.await_exit(), 1);
    EXPECT_EQ(idle.leftovers(), "");
}

TEST_F(Ssh, IsClosedOnRequestAndWhereTheKernelWillNotConfine) {
    start({"--no-ssh"});
    EXPECT_EQ(outcome_of(ssh({})).first, 255);
    EXPECT_FALSE(WireClient(server_->port(), "a").greeting()["invite"].contains("ssh"));

    const std::string log = folder_ / "log";
    const Process without_seccomp(
        {program("chess-server"), "--bind", "127.0.0.1", "--port", "0", "--data-dir", folder_ / "other"}, {}, [&] {
            dup2(creat(log.c_str(), 0600), STDERR_FILENO);
            scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
            for (const int call : {SCMP_SYS(seccomp), SCMP_SYS(prctl)})
                seccomp_rule_add(filter, SCMP_ACT_ERRNO(EINVAL), call, 0);
            seccomp_load(filter);
        });
    eventually([&] { return std::filesystem::exists(log) && read_file(log).find("listening on") != std::string::npos; },
               [] { return "the server's start"; });
    EXPECT_THAT(read_file(log), AllOf(HasSubstr("ssh is closed"), HasSubstr("seccomp"), Not(HasSubstr("host key"))));
}

/// Any attempt to open, run or connect kills a visitor's client, so one that lives through all this has made none.
TEST_F(Ssh, OffersNoCommandOrSettingThatReachesTheHost) {
    const std::string secret = folder_ / "secret.pgn";
    const std::string mark = folder_ / "mark";
    write_file(secret, "[White \"Hidden\"] 1. e4 *");
    std::set<std::string> lines;
    for (const client::Features& features : {client::all_features(), client::visitor_features()}) {
        for (const client::Command& command : features.commands.all()) {
            if (command.name().empty() || command.name() == "quit" || command.name() == "leave") continue;
            for (const std::string& argument : {std::string(), secret, mark})
                lines.insert(std::string(command.name()) + ' ' + argument);
        }
    }
    for (const client::SettingField& field : client::setting_fields()) {
        for (const std::string& value : field.choices) lines.insert("set " + std::string(field.key) + ' ' + value);
        lines.insert("set " + std::string(field.key) + " /usr/bin/touch " + mark);
    }

    start({"--trust", "127.0.0.1"});
    Pair finished(server_->port());
    finished.play("f3 e5 g4 Qh4");
    PseudoTerminal visitor(ssh(key("one")), {}, 120, 40);
    visitor.await("as a guest");
    const pid_t client = visitors().at(0);
    int mark_count = 0;
    for (const std::string& place :
         {std::string(), "watch " + finished.game, std::string("create"), std::string("computer")}) {
        for (const std::string& line : lines) {
            if (line == "set quick-entry on") continue;  // The colons would then be text.
            visitor.type(":" + place + "\r");
            visitor.type(":" + line + "\r");
            // An answer to this shows that the client lives, and that no dialog is left to swallow the next line.
            const std::string word = "mark" + std::to_string(++mark_count);
            eventually(
                [&] {
                    if (visitor.screen().find("no setting \"" + word + '"') != std::string::npos) return true;
                    visitor.type("\033");
                    visitor.has_output_within(std::chrono::milliseconds(30));
                    visitor.type(":set " + word + "\r");
                    visitor.has_output_within(std::chrono::milliseconds(30));
                    return false;
                },
                [&] { return "the client, after " + line + ":\n" + visitor.screen(); });
        }
    }
    EXPECT_THAT(visitors(), ElementsAre(client));
    EXPECT_THAT(visitor.raw_output(), Not(HasSubstr("Hidden")));
    EXPECT_FALSE(std::filesystem::exists(mark));
}

TEST_F(Ssh, GivesTheClientOnlyItsTerminalItsSessionAndALocale) {
    PseudoTerminal visitor(ssh({"-o", "SetEnv=LD_PRELOAD=/x TERMINFO=/y LANG=/z/de_DE.UTF-8"}));
    visitor.await("as a guest");
    const std::string process = "/proc/" + std::to_string(visitors().at(0));
    const auto content_of = [&](const char* name) {
        return (std::ostringstream() << std::ifstream(process + name).rdbuf()).str();
    };
    using namespace std::string_literals;
    EXPECT_EQ(content_of("/environ"), "LANG=C.UTF-8\0TERM=xterm-256color\0"s);
    EXPECT_THAT(content_of("/status"), AllOf(HasSubstr("Seccomp:\t2"), HasSubstr("NoNewPrivs:\t1")));
    EXPECT_THAT(content_of("/limits"), testing::ContainsRegex("Max cpu time +1800"));
    int sockets = 0;
    for (const auto& descriptor : std::filesystem::directory_iterator(process + "/fd")) {
        const std::string what = std::filesystem::read_symlink(descriptor);
        EXPECT_THAT(what, testing::ContainsRegex("^(/dev/pts/|socket:|pipe:|anon_inode:)"));
        sockets += what.starts_with("socket:") ? 1 : 0;
    }
    EXPECT_EQ(sockets, 1);
}

TEST(ConfinementDeathTest, KillsWhatOpensRunsConnectsTracesOrSignals) {
    const std::vector<std::function<long()>> attempts{[] { return open("/dev/null", O_RDONLY); },
                                                      [] { return execl("/bin/true", "true", nullptr); },
                                                      [] { return fork(); },
                                                      [] { return socket(AF_UNIX, SOCK_STREAM, 0); },
                                                      [] { return ptrace(PTRACE_TRACEME, 0, 0, 0); },
                                                      [] { return kill(0, 0); }};
    for (const auto& attempt : attempts) {
        EXPECT_EXIT((client::confine_this_process(), attempt(), _exit(0)), testing::KilledBySignal(SIGSYS), "");
    }
}

TEST(ConfinementDeathTest, FailsWhatElseWouldTouchTheHost) {
    const TemporaryFolder folder;
    const std::string file = folder / "file";
    const std::string other = folder / "other";
    write_file(file, "text");
    const auto attempt_all = [&] {
        client::confine_this_process();
        const std::array outcomes{unlink(file.c_str()), rename(file.c_str(), other.c_str()), access(file.c_str(), R_OK),
                                  truncate(file.c_str(), 0), fcntl(STDERR_FILENO, F_SETOWN, 0)};
        _exit(std::ranges::count(outcomes, -1) == std::ssize(outcomes) ? 0 : 1);
    };
    EXPECT_EXIT(attempt_all(), testing::ExitedWithCode(0), "");
    EXPECT_EQ(read_file(file), "text");
}

TEST(VisitRequests, BecomeOnlyCheckedArgumentsAndVariables) {
    using server::VisitRequest;
    const auto launch =
        server::launch_for({.user = "a\033[2J",
                            .terminal = VisitRequest::Terminal{"screen", {100'000, 0}},
                            .variables = {{"LANG", "en_US.UTF-8"}, {"LC_ALL", "POSIX"}, {"NO_COLOR", "x"}},
                            .command = " PLAY  5+3 "});
    EXPECT_THAT(launch->arguments, ElementsAre("--ssh-visitor", "--play=5+3", "--name=guest"));
    EXPECT_THAT(launch->variables, ElementsAre("LANG=C", "NO_COLOR=1", "TERM=screen"));
    EXPECT_EQ(launch->window, (server::WindowSize{400, 24}));
    EXPECT_THAT(server::launch_for({.user = "--local", .terminal = VisitRequest::Terminal{"dumb"}})->arguments,
                ElementsAre("--ssh-visitor", "--name=--local", "--text"));
    EXPECT_THAT(server::launch_for({.user = "ann", .command = "play 3+2 three-check"})->arguments,
                ElementsAre("--ssh-visitor", "--play=3+2", "--variant=three-check", "--name=ann", "--text"));
    EXPECT_FALSE(server::launch_for({.user = "ann", .command = "play 3+2 ../house.toml"}));
}

}  // namespace
}  // namespace chess::test
