#include "client_terminal.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

TEST(Lobby, PairsTwoWhileAThirdWatchesAndChats) {
    const ServerProgram server;
    ClientTerminal alice({server.address(), "--name", "alice", "--play", "5+3"});
    ClientTerminal bob({server.address(), "--name", "bob"});
    ClientTerminal carol({server.address(), "--name", "carol", "--text"}, {}, 120, 50);
    bob.await("bob on");
    bob.type("o");
    bob.await("5+3 blitz");
    bob.type("j\r");
    for (ClientTerminal* player : {&alice, &bob}) player->await(" move (");

    carol.await("Connected");
    carol.type("lobby games\r");
    carol.await("1. ");
    carol.type("pick 1\r");
    carol.await(" is White.");
    alice.await("1 watching");
    carol.type("say who will win?\r");
    carol.await("carol: who will win?");
    alice.type("cgood luck\r");
    bob.await("alice: good luck");
    EXPECT_THAT(bob.screen(), testing::Not(testing::HasSubstr("who will win")));

    alice.type("ay");
    alice.await("Game aborted");
    alice.type("p");
    alice.await("Looking for an opponent");
}

TEST(Lobby, SaysThatAChallengeHasGoneUnlessThePlayerAnsweredIt) {
    const ServerProgram server;
    WireClient alice(server.port(), "alice");
    ClientTerminal bob({server.address(), "--name", "bob", "--text"}, {}, 120, 50);
    bob.await("Connected");
    WireClient carol(server.port(), "carol");
    const std::string game = carol.must("challenge", {{"name", "bob"}})["game"];
    bob.await("carol (guest) challenges you");
    carol.must("abort", {{"game", game}});
    bob.await("The challenge from carol is no longer open.");

    alice.must("challenge", {{"name", "bob"}});
    bob.await("alice (guest) challenges you");
    bob.type("accept\r");
    bob.await(" move (");
    bob.type("moves\r");
    bob.await("No moves");
    EXPECT_THAT(bob.screen(), testing::Not(testing::HasSubstr("from alice")));
}

TEST(Invitation, ItsLinkTakesATerminalToTheGame) {
    const ServerProgram server;
    WireClient host(server.port(), "ann");
    const std::string game = host.must("create", {{"color", "black"}})["game"];
    ClientTerminal guest({"http://" + server.address() + "/g/" + game});
    guest.await("Your move (White)");
    EXPECT_THAT(guest.screen(), testing::HasSubstr("ann"));
}

TEST(Invitation, GivesTheCommandToSendOrSaysThatNoneWouldWork) {
    const ServerProgram known({"--public-address", "club.example:7000"});
    ClientTerminal host({known.address()}, {}, 120, 40);
    host.await(" on 127");
    host.type("j\r\r");
    host.await("chess-client club.example:7000 --join ");

    const ServerProgram local;
    ClientTerminal alone({local.address(), "--text"}, {}, 200, 24);
    alone.await("Connected");
    alone.type("create\r");
    alone.await("Only this machine can connect");

    WireClient wire(local.port(), "a");
    wire.must("lobby", {{"list", "seeks"}});
    const std::string game = wire.must("create", {{"private", false}})["game"];
    EXPECT_EQ(wire.event("lobby_page", {{"total", 1}})["entries"][0]["game"], game);
    wire.must("chat", {{"game", game}, {"text", "anyone?"}});
    EXPECT_EQ(wire.event("said")["from"]["name"], "a");
}

}  // namespace
}  // namespace chess::test
