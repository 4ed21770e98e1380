// The Lichess API on real sockets. The simulation has the tests of its routes.
#include <gmock/gmock.h>

#include "running_server.hpp"
#include "tests/support/browser.hpp"

namespace chess::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

void read_until(Socket& socket, std::string_view wanted) {
    for (std::string seen; seen.find(wanted) == std::string::npos;) seen += socket.read_some().value();
}

TEST(TheLichessApi, StreamsAChallengeAndIsStoppedWithItsStreamOpen) {
    std::optional<RunningServer> server(std::in_place);
    const std::uint16_t port = server->port();
    WireClient owner(port, "ada");
    owner.must("register", {{"name", "ada"}, {"password", "correct horse"}});
    const std::string token =
        owner.must("create_api_token", {{"description", "board"}, {"scopes", {"board:play"}}})["token"];
    const std::string rest = " HTTP/1.1\r\nAuthorization: Bearer " + token + "\r\n\r\n";

    Socket events = Socket::connect(port);
    events.write("GET /api/stream/event" + rest);
    WireClient rival(port, "gus");
    const std::string game =
        rival.must("challenge", {{"name", "ada"}, {"fen", "k7/8/8/8/8/8/8/KQ6 w - - 0 1"}})["game"];
    read_until(events, "fromPosition");
    EXPECT_THAT(exchange_with(port, "POST /api/challenge/" + game + "/decline?reason=later" + rest),
                EndsWith(R"({"ok":true})"));
    EXPECT_EQ(rival.state(game, {{"declined", true}})["decline_reason"], "later");
    read_until(events, "challengeDeclined");

    server.reset();
    while (events.read_some()) {
    }
}

TEST(TheLichessApi, IsClosedWithTheWebDoor) {
    EXPECT_THAT(http_get(RunningServer().port(), "/api/bot/online"), StartsWith("HTTP/1.1 200 "));
    const RunningServer closed({.no_web = true}, {});
    EXPECT_THAT(http_get(closed.port(), "/api/bot/online"), StartsWith("HTTP/1.1 404 "));
}

TEST(LookingThingsUp, KeepsToTheSchema) {
    const RunningServer server;
    Pair pair(server.port(), {{"clock", {{"initial_ms", 60'000}, {"increment_ms", 0}}}});
    pair.play("e4 e5");
    pair.black.must("chat", pair.about({{"text", "hello"}}));
    pair.black.must("chat", pair.about({{"text", "anyone?"}, {"to_spectators", true}}));
    WireClient& asker = pair.white;
    EXPECT_EQ(asker.must("game_state", pair.about())["state"]["moves"], Json({"e2e4", "e7e5"}));
    EXPECT_EQ(asker.must("ongoing")["states"][0]["game"], pair.game);
    EXPECT_EQ(asker.must("game_chat", pair.about())["chat"].dump(), R"([{"name":"boris","text":"hello"}])");
    EXPECT_EQ(asker.must("look_up_players", {{"names", {"BORIS", "nemo"}}})["statuses"][0]["playing"], true);
    EXPECT_EQ(asker.must("bots", {{"most", 1}})["statuses"], Json::array());
    const Json record = asker.must("record", pair.about({{"clocks", true}}));
    EXPECT_EQ(record["san"], Json({"e4", "e5"}));
    EXPECT_THAT(record.value("pgn", ""), HasSubstr("[%clk 0:01:00]"));
}

}  // namespace
}  // namespace chess::test
