#include <csignal>

#include <fmt/core.h>

#include "client_terminal.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The real client as Black, against a White that the test plays over the wire.
class AtTheBoard : public testing::Test {
protected:
    Arguments joining() const { return {server_.address(), "--name", "bea", "--join", game_}; }

    ClientTerminal& sit(Environment environment = {}, int columns = 80, int rows = 24) {
        client_.emplace(joining(), std::move(environment), columns, rows).await(" move (");
        return *client_;
    }
    void white_plays(const std::string& move) { white_.must("move", {{"game", game_}, {"move", move}}); }
    std::string move_number(int ply) { return white_.state(game_, {{"ply", ply}})["last_move"]["uci"]; }

    ServerProgram server_;
    WireClient white_{server_.port(), "wilma"};
    std::string game_ = white_.must("create", {{"color", "white"}})["game"];
    std::optional<ClientTerminal> client_;
};

TEST_F(AtTheBoard, TheMouseClicksAndDragsOnAFlippedBoardPastColumn222) {
    ClientTerminal& client = sit({}, 600, 24);
    const int h_file = client.find("h    g    f").column;
    const int first_rank = client.find("1   ♜").row;
    ASSERT_GT(h_file, 222);
    const auto mouse = [&](int button, const std::string& square, char final) {
        client.type(fmt::format("\033[<{};{};{}{}", button, h_file + 5 * ('h' - square[0]) + 1,
                                first_rank + 2 * (square[1] - '1') + 1, final));
    };
    white_plays("e4");
    client.await("Your move");
    for (const char* square : {"c7", "c5"}) {
        mouse(0, square, 'M');
        mouse(0, square, 'm');
    }
    EXPECT_EQ(move_number(2), "c7c5");
    white_plays("d4");
    client.await("2. d4");
    mouse(0, "c5", 'M');
    mouse(32, "d5", 'M');
    mouse(0, "d4", 'm');
    EXPECT_EQ(move_number(4), "c5d4");
}

TEST_F(AtTheBoard, TheMouseOfATerminalWithoutSgrReportsClicksAndPressesNoKey) {
    ClientTerminal& client = sit({}, 220, 24);
    const int h_file = client.find("h    g    f").column;
    const int first_rank = client.find("1   ♜").row;
    const auto click = [&](int column, int row) {
        for (const char button : {' ', '#'})
            client.type(
                std::string{'\033', '[', 'M', button, static_cast<char>(column + 33), static_cast<char>(row + 33)});
    };
    white_plays("e4");
    client.await("Your move");
    click(81, 23 - 2);  // The column's byte is "r".
    ASSERT_GT(h_file + 25 + 33, 127) << "so that it is no character";
    for (const int rank : {6, 4}) click(h_file + 25, first_rank + 2 * rank);
    EXPECT_EQ(move_number(2), "c7c5");
}

TEST_F(AtTheBoard, TypedMovesAndPremovesReachTheServer) {
    ClientTerminal& client = sit();
    client.type(":e7 e5\r");
    client.await("Premove");
    white_plays("e4");
    EXPECT_EQ(move_number(2), "e7e5");
    white_plays("Nf3");
    client.await("2. Nf3");
    client.type(":Ne7\r");
    EXPECT_EQ(move_number(4), "g8e7");
    white_plays("Bc4");
    client.await("3. Bc4");
    client.type(":nc6\r");
    client.await("could mean Nec6 or Nbc6");
    EXPECT_THAT(client.raw_output(), HasSubstr("\033]2;* Your move"));
}

TEST_F(AtTheBoard, PastedTextAndUnknownSequencesAreNotShortcuts) {
    ClientTerminal& client = sit();
    client.type("\033[99;9r\033Oa\033[200~ry\rqy\033[201~");
    client.await(":ry qy");
    EXPECT_THAT(client.screen(), Not(HasSubstr("Resign this")));
}

TEST_F(AtTheBoard, TheBoardFollowsAResize) {
    ClientTerminal& client = sit();
    client.resize(200, 60);
    client.await("h          g          f");
    client.resize(30, 10);
    client.await("Needs 40x12");
    client.resize(44, 13);
    client.await("h  g  f");
}

TEST_F(AtTheBoard, AMoveCanBeMadeOnEveryKindOfTerminal) {
    int ply = 0;
    const TemporaryFolder home;
    for (char file = 'a'; Environment environment : std::initializer_list<Environment>{{{"TERM", "xterm"}},
                                                                                       {{"TERM", "screen"}},
                                                                                       {{"TERM", "tmux-256color"}},
                                                                                       {{"TERM", "linux"}},
                                                                                       {{"TERM", "vt100"}},
                                                                                       {{"NO_COLOR", "1"}},
                                                                                       {{"LC_ALL", "C"}},
                                                                                       {{"LANG", "xx_XX.UTF-8"}}}) {
        environment["HOME"] = home.path();
        white_.must("join", {{"game", game_}});
        ClientTerminal& client = sit(environment);
        white_plays({file, '3'});
        client.move_by_arrows(std::string{file, '7', file, '6'}, false);
        EXPECT_EQ(move_number(ply += 2), (std::string{file, '7', file, '6'}));
        if (environment.contains("NO_COLOR")) {
            EXPECT_THAT(client.raw_output(), Not(HasSubstr("8;5;")));
        }
        ++file;
    }
}

TEST_F(AtTheBoard, SettingsAreKeptForTheNextStart) {
    const TemporaryFolder config;
    ClientTerminal& client = sit({{"XDG_CONFIG_HOME", config.path()}});
    client.type(":set server " + server_.address() + "\r:set name zed\rsl");
    client.await("< ocean >");
    EXPECT_THAT(read_file(config / "terminal-chess/settings.toml"), HasSubstr("theme = \"ocean\""));
    ClientTerminal({}, {{"XDG_CONFIG_HOME", config.path()}}).await("zed on " + server_.address());
}

TEST_F(AtTheBoard, QuittingAsksAndSaysHowToReturn) {
    ClientTerminal& client = sit();
    client.type(":quit\r");
    client.await("Leave this game?");
    client.type("y");
    EXPECT_EQ(client.await_exit(), 0);
    EXPECT_THAT(client.screen(), HasSubstr("To return, run"));
    EXPECT_EQ(client.leftovers(), "");
}

TEST_F(AtTheBoard, ControlCRestoresTheTerminal) {
    ClientTerminal& client = sit();
    EXPECT_THAT(client.leftovers(),
                testing::AllOf(HasSubstr("echo"), HasSubstr("cursor"), HasSubstr("1049"), HasSubstr("1002")));
    client.type("\003");
    EXPECT_EQ(client.await_exit(), 0);
    EXPECT_EQ(client.leftovers(), "");
}

TEST_F(AtTheBoard, SignalsRestoreTheTerminal) {
    const TemporaryFolder home;
    for (const int signal : {SIGTERM, SIGHUP, SIGABRT, SIGSEGV, SIGQUIT}) {
        ClientTerminal& client = sit({{"HOME", home.path()}});
        client.process().signal(signal);
        EXPECT_EQ(client.await_exit(), signal == SIGTERM || signal == SIGHUP ? 0 : -signal);
        EXPECT_EQ(client.leftovers(), "") << signal;
    }
}

TEST_F(AtTheBoard, AnExceptionRestoresTheTerminal) {
    PseudoTerminal client({program("tests/faulty-client"), server_.address(), "--join", game_});
    EXPECT_EQ(client.await_exit(), 1);
    EXPECT_THAT(client.screen(), HasSubstr("a made-up fault"));
    EXPECT_EQ(client.leftovers(), "");
}

TEST_F(AtTheBoard, ControlZGivesTheShellBackAndFgTheBoard) {
    PseudoTerminal shell({"/bin/sh", "-i"}, {{"PS1", "ready> "}});
    shell.type(fmt::format("'{}' {} --join {}\r", program("chess-client"), server_.address(), game_));
    shell.await("White to move");
    shell.type("\032");
    shell.await("Stopped");
    EXPECT_EQ(shell.leftovers(), "");
    white_plays("e4");
    shell.type("fg\r");
    shell.await("Your move");
    shell.type(std::string(ClientTerminal::up) + ":e5\r");
    EXPECT_EQ(move_number(2), "e7e5");
    EXPECT_THAT(shell.leftovers(), testing::AllOf(HasSubstr("echo"), HasSubstr("1049"), HasSubstr("1002")));
    shell.type("\003");
    shell.await("To return");
    EXPECT_EQ(shell.leftovers(), "");
}

TEST_F(AtTheBoard, TextModeAnnouncesMovesInWordsOnADumbTerminal) {
    Arguments arguments = joining();
    arguments.emplace_back("--text");
    ClientTerminal client(arguments, {{"TERM", "dumb"}}, 120, 60);
    client.await("wilma is White. You are Black.");
    white_plays("Nf3");
    client.await("White plays Nf3: knight from g1 to f3.");
    client.type("e4\rboard\rclocks\r");
    for (const char* answer : {"does not move from e7 to e4", "1 R . B K Q B N R", "This game is untimed."})
        client.await(answer);
    client.type("resign\r");
    client.await("Type yes or no.");
    client.type("yes\r");
    client.await("White wins by resignation.");
    client.type("\004");
    EXPECT_EQ(client.await_exit(), 0);
    EXPECT_EQ(client.raw_output().find('\033'), std::string::npos);
}

TEST_F(AtTheBoard, TextModeSaysWhenAPremoveIsDroppedAndFailsWithoutItsGame) {
    Program script({program("chess-client"), server_.address(), "--text", "--join", game_}, {}, "exd4\n");
    EXPECT_EQ(script.process().wait(), 0);
    EXPECT_THAT(script.output(), HasSubstr("is not a move that you could make"));

    const std::string second = white_.must("create", {{"color", "white"}})["game"];
    const Program premover({program("chess-client"), server_.address(), "--text", "--join", second}, {}, "Nxf6\n");
    premover.await_output("Premove");
    white_.must("move", {{"game", second}, {"move", "e4"}});
    premover.await_output("was dropped");

    EXPECT_EQ(Program({program("chess-client"), server_.address(), "--text", "--join", "nowhere"}).process().wait(), 1);
}

TEST_F(AtTheBoard, TextModeTakesAWholeScriptOneMoveAtATime) {
    Program script({program("chess-client"), server_.address(), "--text"}, {},
                   "\xEF\xBB\xBFjoin " + game_ + "\r\ne5\r\n\r\nQh4");
    script.await_output("Premove e5");
    white_plays("f3");
    EXPECT_EQ(move_number(2), "e7e5");
    white_plays("g4");
    EXPECT_EQ(script.process().wait(), 0);
    EXPECT_THAT(script.output(), HasSubstr("queen from d8 to h4, checkmate.\nBlack wins by checkmate."));
}

}  // namespace
}  // namespace chess::test
