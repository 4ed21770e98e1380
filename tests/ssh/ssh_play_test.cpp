#include <csignal>

#include "ssh_fixture.hpp"
#include "tests/support/browser.hpp"

namespace chess::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Ssh, PlaysABrowserToMateAndShowsThePgn) {
    Browser phone(server_->port());
    phone.ask({{"type", "hello"}, {"protocol", 1}, {"name", "phone"}});
    const std::string game = phone.ask({{"type", "create"}, {"color", "white"}})["game"];
    PseudoTerminal visitor(ssh({"-t"}, {"join", game}));
    visitor.await("White to move");
    for (const auto& [whites, blacks] : {std::pair("f3", "e5"), std::pair("g4", "Qh4")}) {
        const Json move{{"type", "move"}, {"game", game}, {"move", whites}};
        eventually([&] { return phone.outcome_of(move) == "ok"; }, [] { return "the phone's turn"; });
        visitor.await(whites);
        visitor.type(std::string(":") + blacks + "\r");
    }
    visitor.await("Qh4#");
    EXPECT_THAT(phone.ask({{"type", "pgn"}, {"game", game}})["pgn"].get<std::string>(), HasSubstr("[Black \"alice\"]"));

    visitor.type("S");
    visitor.await("1. f3 e5 2. g4 Qh4# 0-1");
    visitor.type(":quit\r");
    EXPECT_EQ(visitor.await_exit(), 0);
    EXPECT_EQ(visitor.leftovers(), "");
    await_no_visitors();
}

TEST_F(Ssh, KnowsAKeyAgainAfterARestartWithItsGamesAndSettings) {
    const std::string first = outcome_of(ssh(key("one")), "set theme moss\ncreate\n").second;
    ASSERT_THAT(first, AllOf(HasSubstr("ssh -t -p "), HasSubstr(" join ")));
    const std::string game = first.substr(first.find(" join ", first.find("ssh -t -p ")) + 6, 6);
    start();
    EXPECT_THAT(outcome_of(ssh(key("one"), {}, "other"), "games\nsettings\n").second,
                AllOf(HasSubstr(game + ": "), HasSubstr("theme: moss"), HasSubstr("alice")));
    for (const Arguments& stranger : {key("two"), Arguments()}) {
        EXPECT_THAT(outcome_of(ssh(stranger), "games\nsettings\n").second,
                    AllOf(Not(HasSubstr(game)), HasSubstr("theme: wood")));
    }
}

TEST_F(Ssh, TakesNobodysWordForAKeyThatTheyCannotSignWith) {
    outcome_of(ssh(key("one")), "set theme moss\ngames\n");
    std::filesystem::rename(folder_ / "one.pub", folder_ / "public-half");
    EXPECT_THAT(outcome_of(ssh({"-i", folder_ / "public-half"}), "settings\n").second, HasSubstr("theme: wood"));
}

TEST_F(Ssh, TiesAKeyToAnAccountUntilItIsRemovedOrThePasswordIsReset) {
    WireClient(server_->port(), "carol").must("register", {{"name", "carol"}, {"password", "correct horse"}});
    const auto is_carol = [&] {
        return outcome_of(ssh(key("one")), "profile\n").second.find("Change password") != std::string::npos;
    };
    const auto log_in = [&] { outcome_of(ssh(key("one")), "login\ncarol\ncorrect horse\ngames\n"); };
    EXPECT_FALSE(is_carol());
    log_in();
    EXPECT_TRUE(is_carol());

    const std::string listed = outcome_of({"/usr/bin/ssh-keygen", "-l", "-f", folder_ / "one"}).second;
    PseudoTerminal visitor(ssh(key("one")));
    visitor.await("carol on this server");
    visitor.type(":keys\r");
    visitor.await(std::string(text::split(listed).at(1)));
    visitor.type("\r");
    visitor.await("Remove this key");
    visitor.type("y");
    visitor.await("as a guest");
    EXPECT_FALSE(is_carol());

    log_in();
    ASSERT_TRUE(is_carol());
    outcome_of({program("chess-server"), "reset-password", "carol", "--data-dir", folder_ / "data"});
    EXPECT_FALSE(is_carol());
}

TEST_F(Ssh, FollowsTheWindowAndTheMouseOnATerminalThatItDoesNotKnow) {
    PseudoTerminal visitor(ssh({}), {{"TERM", "../../tmp/my-own"}});
    const int row = visitor.find("Terminal Chess").row;
    visitor.resize(140, 50);
    eventually([&] { return visitor.find("Terminal Chess").row > row + 5; }, [&] { return visitor.screen(); });
    const auto [x, y] = visitor.find("Settings");
    visitor.type("\033[<0;" + std::to_string(x + 1) + ';' + std::to_string(y + 1) + "M\033[<0;" +
                 std::to_string(x + 1) + ';' + std::to_string(y + 1) + 'm');
    visitor.await("Theme");
    EXPECT_THAT(visitor.raw_output(), HasSubstr("\033[48;5;"));
}

TEST_F(Ssh, GivesTextModeWithoutATerminalAndTheServersComputer) {
    const auto [status, output] = outcome_of(ssh({}), "computer 1\nresign\n");
    EXPECT_EQ(status, 0);
    EXPECT_THAT(output, AllOf(HasSubstr("use ssh -t"), HasSubstr("Computer")));
    EXPECT_EQ(outcome_of(ssh({}, {"join", "zzzzzz"})).first, 1);
}

TEST_F(Ssh, LeavesTheGameWaitingAndNoProcessWhenTheConnectionOrTheClientDies) {
    WireClient opponent(server_->port(), "opponent");
    const std::string game = opponent.must("create", {{"color", "black"}})["game"];
    Arguments options = key("one");
    options.emplace_back("-t");
    for (const bool client_crashes : {false, true}) {
        PseudoTerminal visitor(ssh(options, {"join", game}));
        visitor.await("Your move");
        if (client_crashes) {
            kill(visitors().at(0), SIGKILL);
            visitor.await("Your games are safe");
            EXPECT_EQ(visitor.await_exit(), 1);
            EXPECT_EQ(visitor.leftovers(), "");
        } else {
            visitor.process().signal(SIGKILL);
        }
        while (opponent.event("presence")["away"].empty()) {
        }
        await_no_visitors();
    }
    EXPECT_EQ(opponent.state(game)["status"], "active");
}

TEST_F(Ssh, TellsVisitorsWhenTheServerStopsAndEndsTheirClientsEvenIfItIsKilled) {
    for (const int signal : {SIGTERM, SIGKILL}) {
        start();
        PseudoTerminal visitor(ssh({}));
        visitor.await("as a guest");
        const pid_t client = visitors().at(0);
        server_->process().signal(signal);
        EXPECT_EQ(server_->process().wait(), signal == SIGTERM ? 0 : -SIGKILL);
        if (signal == SIGTERM) visitor.await("The server is stopping");
        eventually([&] { return has_ended(client); }, [] { return "the client's end"; });
    }
}

}  // namespace
}  // namespace chess::test
