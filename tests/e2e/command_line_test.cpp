#include <algorithm>
#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/process.hpp"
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
    for (const std::string name : {"chess-server", "chess-client"}) {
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
