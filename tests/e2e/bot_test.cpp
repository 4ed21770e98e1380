#include <csignal>

#include <gmock/gmock.h>

#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

TEST(Bots, TakeChallengesUpToTheirLimitAndResumeAfterARestart) {
    const TemporaryFolder folder;
    std::optional<ServerProgram> server(std::in_place, Arguments{"--data-dir", folder / "data"});
    const std::uint16_t port = server->port();
    Program bot(
        {program("chess-bot"), server->address(), "--name", "gnu", "--engine", "gnuchess --uci", "--games", "1"});
    WireClient alice(port, "alice");
    alice.must("lobby");
    EXPECT_EQ(alice.event("lobby_page", {{"total", 1}})["entries"][0]["players"][0]["bot"], true);
    EXPECT_EQ(alice.must("seek", {{"clock", {{"initial_ms", 600'000}, {"increment_ms", 0}}}})["bot"]["name"], "gnu");
    alice.state(alice.must("challenge", {{"name", "gnu"}, {"variant", "chess960"}})["game"], {{"declined", true}});

    const std::string game = alice.must("challenge", {{"name", "gnu"}, {"color", "black"}})["game"];
    const Json reply = alice.state(game, {{"ply", 1}})["legal"][0];
    WireClient bob(port, "bob");
    bob.state(bob.must("challenge", {{"name", "gnu"}})["game"], {{"declined", true}});

    server.reset();
    server.emplace(Arguments{"--data-dir", folder / "data", "--port", std::to_string(port)});
    WireClient back(port, "", {{"token", alice.greeting()["token"]}});
    back.must("move", {{"game", game}, {"move", reply}});
    back.state(game, {{"ply", 3}});
    bot.process().signal(SIGTERM);
    EXPECT_EQ(bot.process().wait(), 0);
}

TEST(Bots, GiveUpAGameThatTheirEngineCannotPlay) {
    const ServerProgram server;
    const Program bot({program("chess-bot"), server.address(), "--name", "dud", "--engine",
                       source_file("tests/programs/faulty-engine").string() + " illegal"});
    bot.await_output("connected");
    WireClient alice(server.port(), "alice");
    alice.state(alice.must("challenge", {{"name", "dud"}, {"color", "black"}})["game"], {{"reason", "aborted"}});
    bot.await_output("illegal move");
}

}  // namespace

}  // namespace chess::test
