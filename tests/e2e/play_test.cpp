#include <csignal>

#include "client_terminal.hpp"
#include "common/base/text.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

TEST(TwoTerminals, PlayToMateWithArrowKeys) {
    const ServerProgram server;
    ClientTerminal alice({server.address(), "--name", "alice"});
    ClientTerminal bob({server.address(), "--name", "bob"});
    alice.await("alice on");
    alice.type("j\r\r");
    alice.await("Code: ");
    alice.await("a abort");  // The last line of that frame, which can come in pieces.
    const std::string code = alice.screen().substr(alice.screen().find("Code: ") + 6, 6);
    bob.await("bob on");
    bob.type("j\rj\r" + code + "\r");
    alice.await("move (");
    bob.await("move (");

    ClientTerminal* mover = alice.screen().find("Your move") != std::string::npos ? &alice : &bob;
    ClientTerminal* other = mover == &alice ? &bob : &alice;
    for (bool white = true;
         const std::string_view move :
         text::split("e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 g1f3 a5a4 f1c4 a4a3 e1g1 a3b2 d6c7 b2a1 f3e5 h7h6 c4f7")) {
        mover->move_by_arrows(move, white);
        if (move == "b2a1") mover->type(std::string(ClientTerminal::up) + "\r");
        mover->await_gone("Your move");
        std::swap(mover, other);
        white = !white;
    }
    for (ClientTerminal* player : {&alice, &bob}) {
        for (const char* shown : {"White wins by checkmate", "exd6", "O-O", "bxa1=N", "Bxf7#"}) player->await(shown);
        player->type("qq");
        EXPECT_EQ(player->await_exit(), 0);
        EXPECT_EQ(player->leftovers(), "");
    }
}

TEST(TwoTerminals, FindEachOtherWithPlay) {
    const ServerProgram server;
    ClientTerminal alice({server.address(), "--name", "alice", "--play", "--ascii"});
    ClientTerminal bob({server.address(), "--name", "bob", "--play"}, {{"LC_ALL", "C"}});
    alice.await("bob");
    bob.await("alice");
    for (ClientTerminal* player : {&alice, &bob}) player->await("P    P    P");
}

TEST(Client, SaysWhenNoServerIsThere) {
    const std::uint16_t closed_port = Socket::listen().port();
    ClientTerminal client({"127.0.0.1:" + std::to_string(closed_port)});
    EXPECT_EQ(client.await_exit(), 1);
    EXPECT_THAT(client.screen(), HasSubstr("No server is listening at 127.0.0.1:"));
    EXPECT_EQ(client.leftovers(), "");
}

TEST(Client, StaysResponsiveAndThenGivesUpOnASilentServer) {
    const Socket silent = Socket::listen();
    ClientTerminal client({"127.0.0.1:" + std::to_string(silent.port())});
    client.await("Connecting");
    client.type("?");
    client.await("Keys and commands");
    EXPECT_EQ(client.await_exit(), 1);
    EXPECT_THAT(client.screen(), HasSubstr("No answer from"));
}

TEST(Client, SaysWhenSomethingElseAnswers) {
    const Socket other = Socket::listen();
    ClientTerminal client({"127.0.0.1:" + std::to_string(other.port())});
    const Socket accepted = other.accept();
    accepted.write("SSH-2.0-OpenSSH\r\n");
    EXPECT_EQ(client.await_exit(), 1);
    EXPECT_THAT(client.screen(), HasSubstr("is not a chess server"));
}

TEST(Client, SaysWhenTheConnectionIsLost) {
    ServerProgram server;
    ClientTerminal client({server.address(), "--name", "alice"});
    client.await("alice on");
    server.process().signal(SIGKILL);
    client.await("Lost the connection");
}

TEST(Client, NeedsATerminal) {
    Program client({program("chess-client"), "127.0.0.1:1"});
    EXPECT_EQ(client.process().wait(), 1);
    EXPECT_THAT(client.output(), HasSubstr("needs a terminal"));

    ClientTerminal dumb({"127.0.0.1:1"}, {{"TERM", "dumb"}});
    EXPECT_EQ(dumb.await_exit(), 1);
    EXPECT_THAT(dumb.screen(), HasSubstr("\"dumb\""));
}

}  // namespace
}  // namespace chess::test
