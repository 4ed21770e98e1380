// The server's computer, with real and faulty engines.
#include <csignal>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/harness/process.hpp"
#include "tests/support/process_tree.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

class ServersComputer : public testing::Test {
protected:
    static std::string faulty_engine(const std::string& fault) {
        return fmt::format("'{}' {}", source_file("tests/programs/faulty-engine").string(), fault);
    }

    /// A command that is the faulty engine when it is first started, and a sound one from then on.
    std::string faulty_once(const std::string& fault) const {
        write_file(folder_ / fault,
                   fmt::format("mkdir \"$0.started\" && exec {}\nexec {}\n", faulty_engine(fault), faulty_engine("")));
        return "/bin/sh " + (folder_ / fault).string();
    }

    static std::string play_black(WireClient& player, Json more = Json::object()) {
        more.update({{"level", 8}, {"color", "black"}});
        return player.must("play_computer", more)["game"];
    }

    static bool is_offered(const ServerProgram& server) {
        const auto features = WireClient(server.port(), "a").greeting()["features"].get<std::vector<std::string>>();
        return std::ranges::count(features, "computer") > 0;
    }

    TemporaryFolder folder_;
};

TEST_F(ServersComputer, MatesWithStockfishAlsoByCastlingInChess960) {
    const ServerProgram server;
    EXPECT_TRUE(is_offered(server));
    WireClient vera(server.port(), "vera");
    const std::string game = play_black(vera, {{"variant", "chess960"},
                                               {"fen", "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1"},
                                               {"clock", {{"initial_ms", 10'000}, {"increment_ms", 0}}}});
    EXPECT_EQ(vera.state(game, {{"reason", "checkmate"}})["last_move"]["uci"], "b1a1");
    EXPECT_EQ(vera.must("replay", {{"game", game}})["positions"][1]["move"]["san"], "O-O-O#");
}

TEST_F(ServersComputer, StartsOnDemandAtLowPriorityWithNothingOfTheServers) {
    ServerProgram server({"--engines", "2"}, {{"CHESS_CLUB_CODE", "rook"}});
    const pid_t own = server.process().id();
    WireClient vera(server.port(), "vera");
    EXPECT_THAT(descendants_of(own), testing::IsEmpty());
    vera.state(vera.must("play_computer", {{"level", 1}, {"color", "black"}})["game"], {{"ply", 1}});
    ASSERT_EQ(descendants_called("stockfish", own).size(), 1U);
    for (const pid_t process : descendants_of(own)) {
        EXPECT_GE(getpriority(PRIO_PROCESS, static_cast<id_t>(process)), 10);
        EXPECT_THAT(read_file(proc_folder_of(process) / "environ"), testing::Not(testing::HasSubstr("CHESS_")));
        for (const auto& descriptor : std::filesystem::directory_iterator(proc_folder_of(process) / "fd"))
            EXPECT_THAT(std::filesystem::read_symlink(descriptor).string(), testing::MatchesRegex("pipe:.*|/dev/null"));
    }
}

TEST_F(ServersComputer, ReplacesAnEngineThatCrashesHangsOrCheats) {
    for (const char* fault : {"crash", "hang", "illegal"}) {
        const ServerProgram server({"--engine", faulty_once(fault)});
        WireClient vera(server.port(), "vera");
        const std::string game = play_black(vera, {{"clock", {{"initial_ms", 1000}, {"increment_ms", 0}}}});
        EXPECT_EQ(vera.outcome_of("ping"), "ok");
        EXPECT_EQ(vera.state(game, {{"ply", 1}})["last_move"]["uci"], "e2e4") << fault;
        server.await_output("replacing an engine");
    }
}

TEST_F(ServersComputer, EndsAGameThatNoEngineCanPlayWithoutAResult) {
    const ServerProgram server({"--engine", faulty_engine("illegal")});
    WireClient vera(server.port(), "vera");
    vera.state(play_black(vera), {{"reason", "aborted"}});
    EXPECT_THAT(vera.event("said")["text"].get<std::string>(), testing::HasSubstr("has failed"));
    server.await_output("illegal move");
}

TEST_F(ServersComputer, LeavesNoProcessHoweverTheServerEndsAndPlaysOnAfterARestart) {
    for (const int signal : {SIGKILL, SIGTERM}) {
        const std::string data = folder_ / std::to_string(signal);
        ServerProgram server({"--data-dir", data, "--engine", faulty_engine("hang")});
        WireClient vera(server.port(), "vera");
        const std::string game = play_black(vera);
        eventually([&] { return !descendants_called("sleep", server.process().id()).empty(); },
                   [] { return "the engine to hang in a child of its own"; });
        const std::vector<pid_t> family = descendants_of(server.process().id());
        server.process().signal(signal);
        EXPECT_EQ(server.process().wait(), signal == SIGKILL ? -SIGKILL : 0);
        eventually([&] { return std::ranges::all_of(family, has_ended); }, [] { return "its processes to end"; });

        const ServerProgram again({"--data-dir", data, "--engine", faulty_engine("")});
        WireClient(again.port(), "", {{"token", vera.greeting()["token"]}}).state(game, {{"ply", 1}});
    }
}

TEST_F(ServersComputer, IsNotOfferedWithoutEnginesAndAWrongOneStopsTheStart) {
    EXPECT_FALSE(is_offered(ServerProgram({"--engines", "0"})));
    EXPECT_FALSE(is_offered(ServerProgram({"--offline"})));
    for (const char* engine : {"no-such-engine", "/no/such/engine"}) {
        Program server({program("chess-server"), "--bind", "127.0.0.1", "--port", "0", "--engine", engine});
        EXPECT_EQ(server.process().wait(), 1);
        EXPECT_THAT(server.output(), testing::HasSubstr(engine));
    }
}

}  // namespace
}  // namespace chess::test
