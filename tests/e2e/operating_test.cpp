#include <csignal>

#include <gmock/gmock.h>

#include "common/base/environment.hpp"
#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

class Operating : public testing::Test {
protected:
    std::string config(const std::string& content) const {
        write_file(folder_ / "server.toml", content);
        return folder_ / "server.toml";
    }

    /// The exit status of the container's health check, for a server that is started so.
    static int health_of(const Arguments& flags, Environment variables, bool is_frozen = false) {
        variables["PATH"] = program("") + ":" + environment("PATH").value_or("");
        Arguments command{program("chess-server")};
        command.insert(command.end(), flags.begin(), flags.end());
        Program server(command, variables);
        server.await_output("listening on");
        if (is_frozen) server.process().signal(SIGSTOP);
        return Program({source_file("docker/health-check"), std::to_string(server.process().id())}, variables)
            .process()
            .wait();
    }

    TemporaryFolder folder_;
};

TEST_F(Operating, AnEmptyClubCodeClosesRegistrationWithAWarning) {
    const auto expect_closed = [](const Arguments& flags, const Environment& variables = {}) {
        const ServerProgram server(flags, variables);
        WireClient visitor(server.port(), "a");
        EXPECT_EQ(visitor.greeting()["registration"], "closed");
        EXPECT_EQ(visitor.outcome_of("register", {{"name", "bob"}, {"password", "correct horse"}}), "not_allowed");
        EXPECT_THAT(server.output(), testing::HasSubstr("warning club-code is empty"));
    };
    expect_closed({"--club-code", ""});
    expect_closed({"--club-code", "  "});
    expect_closed({}, {{"CHESS_CLUB_CODE", ""}});
    expect_closed({"--config", config("club-code = \"\"\nclose-registration = false")});
    expect_closed({"--config", config("club-code = []")});
}

TEST_F(Operating, OnlyAnEmptyClubCodeDoes) {
    const auto registration = [](const Arguments& flags, const Environment& variables = {}) {
        const ServerProgram server(flags, variables);
        EXPECT_THAT(server.output(), testing::Not(testing::HasSubstr("club-code")));
        return WireClient(server.port(), "a").greeting()["registration"];
    };
    EXPECT_EQ(registration({"--config", source_file("packaging/server.toml"), "--data-dir", folder_ / "data"}), "open");
    EXPECT_EQ(registration({"--config", config("club-code = 'rook'")}, {{"CHESS_CLUB_CODE", ""}}), "club_code");
    EXPECT_EQ(registration({"--config", config("club-code = ''")}, {{"CHESS_CLUB_CODE", "rook"}}), "club_code");
}

TEST_F(Operating, TheHealthCheckFindsTheServerWhereverItsAddressIsSet) {
    // The port stays taken on 127.0.0.1, by something that does not answer, so the server is on another loopback
    // address.
    const Socket taken = Socket::listen();
    const std::string port = std::to_string(taken.port());
    const std::string file = config("bind = '127.0.0.2'\nport = " + port);
    EXPECT_EQ(health_of({}, {{"CHESS_BIND", "127.0.0.2"}, {"CHESS_PORT", port}}), 0);
    EXPECT_EQ(health_of({}, {{"CHESS_CONFIG", file}}), 0);
    EXPECT_EQ(health_of({"--require-tls", "--config", file}, {}), 0);
    EXPECT_EQ(health_of({"--bind=127.0.0.3", "--port", port}, {{"CHESS_CONFIG", file}}), 0);
    EXPECT_NE(health_of({"--config", file}, {}, true), 0);
}

TEST_F(Operating, NewParentFoldersArePrivateAndOldOnesStayAsTheyAre) {
    using std::filesystem::perms;
    constexpr perms shared = perms::owner_all | perms::group_read | perms::group_exec;
    std::filesystem::permissions(folder_.path(), shared);
    const ServerProgram server({}, {{"HOME", folder_.path()}});
    for (const char* made :
         {".local", ".local/share", ".local/share/terminal-chess", ".local/share/terminal-chess/server"})
        EXPECT_EQ(std::filesystem::status(folder_ / made).permissions(), perms::owner_all) << made;
    EXPECT_EQ(std::filesystem::status(folder_.path()).permissions(), shared);
}

TEST_F(Operating, TheServiceWaitsForTheNetworkAndNeverGivesUp) {
    const std::string unit = read_file(source_file("packaging/chess-server.service.in"));
    for (const char* line :
         {"\nWants=network-online.target\n", "\nAfter=network-online.target\n", "\nStartLimitIntervalSec=0\n"})
        EXPECT_THAT(unit.substr(0, unit.find("[Service]")), testing::HasSubstr(line));
}

}  // namespace
}  // namespace chess::test
