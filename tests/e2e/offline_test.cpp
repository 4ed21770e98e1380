#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "client_terminal.hpp"
#include "common/base/text.hpp"
#include "tests/harness/socket.hpp"
#include "tests/support/process_tree.hpp"

namespace chess::test {
namespace {

class Offline : public testing::Test {
protected:
    /// A real server's settings, which the private one must not take up.
    Environment home() const { return {{"HOME", folder_.path()}, {"CHESS_REQUIRE_TLS", "true"}}; }

    std::string run(Arguments arguments, const std::string& lines = "", int status = 0) const {
        arguments.insert(arguments.begin(), program("chess-client"));
        Program client(arguments, home(), lines);
        EXPECT_EQ(client.process().wait(), status) << client.output();
        return client.output();
    }

    TemporaryFolder folder_;
};

TEST_F(Offline, TwoAtOneKeyboardUndoResumeFinishAndExport) {
    const std::string first = run({"--local", "--text", "--time", "5+3"}, "f4\ne5\ntakeback\ne6\n");
    EXPECT_THAT(first, testing::HasSubstr("chess-client --offline"));
    const std::string code = first.substr(first.find("Game ") + 5, 6);
    EXPECT_THAT(run({"--offline", "--text", "--name", "another"}, "join " + code + "\ng4\nQh4\nhistory\n"),
                testing::ContainsRegex("checkmate.*0-1, both sides"));

    const std::string file = folder_ / "mine.pgn";
    run({"--offline", "--export", file});
    EXPECT_THAT(read_file(file), testing::HasSubstr("1. f4 { [%clk 0:05:00] } 1... e6"));
    EXPECT_THAT(run({"--offline", "--export", file, "--game", code}, "", 1), testing::HasSubstr("--force"));
    EXPECT_THAT(run({"--offline", "--export", file, "--game", "zzzzzz", "--force"}, "", 1),
                testing::HasSubstr("no game"));
    run({"--offline", "--export", file, "--game", code, "--force"});
    EXPECT_THAT(run({"review", file, "--list"}), testing::HasSubstr("\t0-1\t4\t"));
}

TEST_F(Offline, TheComputerMovesGivesHintsAndTakebacksAndItsGameIsAnalysed) {
    ClientTerminal client({"--computer", "2", "--time", "untimed", "--fen", "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"},
                          home());
    client.await("Your move");
    client.type(":h3\r");
    client.await("1. h3");
    client.await("Your move");
    client.type("u");
    client.await("taken back");
    client.type("H");
    client.await("Try Ra8#");
    client.type(":Ra8\r");
    client.await("checkmate");
    client.type("A");
    client.await("White 100%");
    client.type(":save ~/won.pgn\r");
    client.await("Saved in");
    client.type(":review ~/won.pgn\r");
    client.await("The starting position");
    client.type("g");
    client.await("Computer level 3");
}

TEST_F(Offline, TheComputerIsKnownByItsSeatAndNotByItsName) {
    // The player has the name first, so the computer's gets a suffix.
    const std::string first = run(
        {"--computer", "2", "--fen", "7k/7p/8/8/8/8/P7/K7 w - -", "--text", "--name", "Computer level 2"}, "a3\na4\n");
    EXPECT_THAT(first, testing::ContainsRegex("Computer level 2-2 is Black.*Black plays"));
    const std::string code = first.substr(first.find("Game ") + 5, 6);
    EXPECT_THAT(run({"--offline", "--text"}, "join " + code + "\na5\na6\n"), testing::HasSubstr("White plays a6"));
}

TEST_F(Offline, ASecondWindowPlaysOnWhenTheFirstHasGoneAndExportsBesideIt) {
    ClientTerminal first({"--offline"}, home());
    first.type(":local\r");
    first.await("White to move");
    ClientTerminal second({"--local"}, home());
    second.await("White to move");
    second.type(":f4\r");
    second.await("1. f4");
    first.type(":quit\r");
    EXPECT_EQ(first.await_exit(), 0);
    for (const std::string move : {"e6", "g4", "Qh4"}) {
        second.type(":" + move + "\r");
        second.await(move == "Qh4" ? "checkmate" : " " + move + " ");
        second.await_gone("Sending your move");
    }
    run({"--offline", "--export", folder_ / "all.pgn"});
    EXPECT_THAT(read_file(folder_ / "all.pgn"), testing::HasSubstr("Qh4#"));
}

TEST_F(Offline, GamesThatWereKeptInAnotherFolderAreNamedAndReached) {
    EXPECT_THAT(run({"--local", "--offline-folder", "2", "--text"}, "e4\n"), testing::HasSubstr("--offline-folder 2"));
    ClientTerminal({"--offline"}, home()).await("--offline-folder 2");
    EXPECT_THAT(run({"--offline-folder", "2", "--text"}, "games\n"), testing::HasSubstr("Both sides"));
}

TEST_F(Offline, ABadEngineIsReportedAtTheStart) {
    EXPECT_THAT(run({"--offline", "--text", "--engine", "no-such-engine"}, "", 1),
                testing::HasSubstr("There is no engine"));
    EXPECT_THAT(run({"--offline", "--text", "--engine", "/bin/true"}, "", 1),
                testing::HasSubstr("stopped unexpectedly"));
    EXPECT_THAT(run({"--offline", "--text", "--engine-option", "Hush=1"}, "", 1), testing::HasSubstr("no option"));
}

TEST_F(Offline, OptionsMayComeBeforeReview) {
    write_file(folder_ / "club.pgn", "[White \"Ann\"]\n1. e4 *");
    EXPECT_THAT(run({"--list", "--encoding", "utf-8", "review", folder_ / "club.pgn"}), testing::HasSubstr("1\tAnn"));
}

TEST_F(Offline, ControlCAsksOnceBeforeWorkIsLost) {
    write_file(folder_ / "club.pgn", "1. e4 e5 *");
    ClientTerminal client({"review", folder_ / "club.pgn"}, home());
    client.await("The starting position");
    client.type(":d4\r");
    client.await("(or e4)");
    client.type("\003");
    client.await("The moves that you tried");
    client.type("\003");
    EXPECT_EQ(client.await_exit(), 0);
}

TEST_F(Offline, NothingOutlivesAKilledClientAndASecondWindowHasTheSameGames) {
    ClientTerminal client(
        {"--computer", "--color", "black", "--engine", source_file("tests/programs/faulty-engine").string() + " hang"},
        home());
    client.await("White to move");
    eventually([&] { return descendants_of(client.process().id()).size() == 5; },
               [] { return "a server and an engine with their watchers, and the engine's child"; });
    client.type("?");
    client.await("Keys and commands");
    EXPECT_THAT(run({"--offline", "--text"}, "games\n"), testing::HasSubstr("Against Computer level 3"));

    const std::vector<pid_t> family = descendants_of(client.process().id());
    client.process().signal(SIGKILL);
    eventually([&] { return std::ranges::all_of(family, has_ended); }, [] { return "its processes to end"; });
    EXPECT_THAT(run({"--offline", "--text"}, "games\n"), testing::HasSubstr("Against Computer level 3"));
}

TEST_F(Offline, AFailingEngineOrServerCostsNoMove) {
    ClientTerminal client(
        {"--computer", "--color", "white", "--engine", source_file("tests/programs/faulty-engine").string() + " crash"},
        home());
    client.await("Your move");
    client.type(":e4\r");
    client.await("stopped unexpectedly");
    kill(descendants_called("chess-server", client.process().id()).at(0), SIGKILL);
    client.type("f");
    client.await_gone("stopped unexpectedly");
    client.await("stopped unexpectedly");
    client.await("1. e4");
    EXPECT_THAT(run({"--computer", "--engine", "no-such-engine"}, "", 1), testing::HasSubstr("There is no engine"));
}

TEST_F(Offline, IsOnTheHomeScreenWhenNoServerAnswers) {
    std::filesystem::create_directories(folder_ / ".config/terminal-chess");
    write_file(folder_ / ".config/terminal-chess/settings.toml",
               fmt::format("server = '127.0.0.1:{}'\nauto-flip = true\n", Socket::listen().port()));
    ClientTerminal client({}, home());
    client.await("No server answers");
    client.type("j\r");  // The row after the computer's, which is the one selected.
    client.await("White to move");
    client.type(":e4\r");
    client.await("h    g    f");
}

}  // namespace

}  // namespace chess::test
