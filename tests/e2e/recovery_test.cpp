#include <csignal>

#include <sys/resource.h>

#include "client_terminal.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

TEST(TimedGame, OutlivesAKilledServerAndAKilledClient) {
    const TemporaryFolder folder;
    std::optional<ServerProgram> server(std::in_place, Arguments{"--data-dir", folder / "data"});
    const Arguments restart{"--data-dir", folder / "data", "--port", std::to_string(server->port())};
    // One user, with one name and one home, in two terminals.
    const Arguments play{server->address(), "--play", "5+3"};
    const Environment home{{"HOME", folder.path()}};
    auto white = std::make_unique<ClientTerminal>(play, home);
    auto black = std::make_unique<ClientTerminal>(play, home);
    for (auto* player : {white.get(), black.get()}) player->await("move (");
    if (white->screen().find("Your move") == std::string::npos) std::swap(white, black);
    white->move_by_arrows("f2f3", true);
    black->move_by_arrows("e7e5", false);
    white->await("Your move");

    server.reset();
    white->await("Reconnecting");
    white->move_by_arrows("g2g4", true);
    server.emplace(restart);
    black->await("2. g4");

    black.reset();
    white->await("is away");
    black = std::make_unique<ClientTerminal>(Arguments{server->address()}, home);
    black->move_by_arrows("d8h4", false);
    white->await("Black wins by checkmate");

    white->type("m");
    black->await("offers a rematch");
    black->type("y");
    black->await("Your move (White)");
    white->await("White to move");
}

TEST(Client, RemembersTheLastTimeControl) {
    const ServerProgram server;
    const TemporaryFolder home;
    ClientTerminal first({server.address(), "--play", "7+2"}, {{"HOME", home.path()}});
    first.await("Looking for an opponent");
    first.type("\033");
    first.await("Play now");
    ClientTerminal({server.address()}, {{"HOME", home.path()}}).await("7+2 rapid");
}

TEST(Server, OutOfFileDescriptorsKeepsServingAndRecovers) {
    ServerProgram server;
    Pair pair(server.port());
    const rlimit few{.rlim_cur = 24, .rlim_max = 24};
    ASSERT_EQ(prlimit(server.process().id(), RLIMIT_NOFILE, &few, nullptr), 0);
    {
        std::vector<Socket> crowd;
        crowd.reserve(30);
        for (int i = 0; i < 30; ++i) crowd.push_back(Socket::connect(server.port()));
        server.await_output("cannot accept connections");
        EXPECT_EQ(pair.play("e4 e5")["ply"], 2);
    }
    EXPECT_EQ(WireClient(server.port(), "late").outcome_of("ping"), "ok");
}

}  // namespace
}  // namespace chess::test
