#include <algorithm>
#include <csignal>

#include <gmock/gmock.h>

#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

void expect_one_line(const Arguments& command, int status, const std::string& words) {
    Program run(command);
    EXPECT_EQ(run.process().wait(), status) << run.output();
    EXPECT_THAT(run.output(), HasSubstr(words));
    EXPECT_EQ(std::ranges::count(run.output(), '\n'), 1) << run.output();
}

TEST(Programs, AnswerHelpAndVersion) {
    for (const std::string name : {"chess-server", "chess-client", "chess-bot"}) {
        expect_one_line({program(name), "--version"}, 0, name + " ");
        Program help({program(name), "--help"});
        EXPECT_EQ(help.process().wait(), 0);
        EXPECT_THAT(help.output(), HasSubstr("Examples:"));
    }
}

TEST(Programs, NameAWrongOptionInOneLine) {
    const std::string server = program("chess-server");
    const std::string client = program("chess-client");
    expect_one_line({server, "--bind", "127.0.0.1", "--port", "70000"}, 2,
                    "--port: expected a whole number from 0 to 65535");
    expect_one_line({server, "--bind", "here"}, 2, "--bind: expected an IP address");
    expect_one_line({server, "--bind", "127.0.0.1", "--prot"}, 2, "--prot");
    expect_one_line({client, "127.0.0.1:x"}, 2, "HOST:PORT");
    expect_one_line({client, "127.0.0.1:1", "--join", "a", "--watch", "b"}, 2, "only one");
}

TEST(Server, TakesAFlagBeforeTheEnvironmentBeforeTheFile) {
    const TemporaryFolder folder;
    const std::string file = folder / "chess.toml";
    write_file(file, "\xEF\xBB\xBF# Saved on Windows\r\ndata_dir = '" + (folder / "file#1").string() +
                         "'\r\ntrust = [\r\n  '127.0.0.1',\r\n  '::1',\r\n]\r\n");
    const Environment environment{{"CHESS_CONFIG", file}, {"CHESS_DATA_DIR", folder / "environment"}};
    EXPECT_THAT(ServerProgram({"--config", file}).output(), HasSubstr("/file#1"));
    EXPECT_THAT(ServerProgram({}, environment).output(), HasSubstr("/environment"));
    EXPECT_THAT(ServerProgram({"--data-dir", folder / "flag"}, environment).output(), HasSubstr("/flag"));
}

TEST(Server, NamesTheLineOfAMistakeInItsFile) {
    const TemporaryFolder folder;
    for (const auto& [line, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"prot = 1", "line 2: there is no setting \"prot\""},
             {"max-games = 0", "line 2: max-games: expected a whole number"},
             {"max-games = [1, 2]", "expected one value"},
             {"max-games = ", "line 2"},
             {"[limits]", "line 2: limits must be a plain value"}}) {
        write_file(folder / "chess.toml", "# A club\n" + line + "\n");
        expect_one_line(
            {program("chess-server"), "--bind", "127.0.0.1", "--port", "0", "--config", folder / "chess.toml"}, 2,
            words);
    }
}

TEST(Server, BacksUpAndRestoresFromTheCommandLine) {
    const TemporaryFolder folder;
    const std::string chess_server = program("chess-server");
    const ServerProgram server({"--data-dir", folder / "old"});
    Pair pair(server.port());
    pair.play("e4");
    expect_one_line({chess_server, "backup", folder / "copy", "--data-dir", folder / "old"}, 0, "Backed up");
    expect_one_line({chess_server, "restore", folder / "copy", "--data-dir", folder / "old"}, 1,
                    "another chess-server");
    expect_one_line({chess_server, "backup", folder / "none", "--data-dir", folder / "new"}, 1, "no such file");
    expect_one_line({chess_server, "--data-dir", folder / "new", "restore", folder / "copy"}, 0, "Restored");
    const ServerProgram restored({"--data-dir", folder / "new"});
    EXPECT_EQ(WireClient(restored.port(), "", {{"token", pair.white.greeting()["token"]}}).state(pair.game)["ply"], 1);
}

TEST(Server, SaysWhenItsPortIsInUse) {
    const Socket holder = Socket::listen();
    expect_one_line({program("chess-server"), "--bind", "127.0.0.1", "--port", std::to_string(holder.port())}, 1,
                    "port is in use");
}

TEST(Server, EndsCleanlyOnASignalInMidGame) {
    for (const int signal : {SIGINT, SIGTERM}) {
        ServerProgram server;
        Pair pair(server.port());
        pair.play("e4");
        server.process().signal(signal);
        EXPECT_EQ(server.process().wait(), 0) << server.output();
    }
}

}  // namespace
}  // namespace chess::test
