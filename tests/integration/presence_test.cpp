#include <gmock/gmock.h>

#include "running_server.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

Json clock_of(int initial_ms) {
    return {{"clock", {{"initial_ms", initial_ms}, {"increment_ms", 0}}}};
}

TEST(Presence, ShowsWhoLeavesAndComesBack) {
    const RunningServer server;
    Pair pair(server.port(), clock_of(60'000));
    pair.play("e4 e5");
    pair.black.socket().stop_writing();
    const Json away = pair.white.event("presence")["away"].at(0);
    EXPECT_EQ(away["color"], "black");
    EXPECT_LE(away["claim_ms"], 40'000);
    EXPECT_EQ(pair.white.outcome_of("claim", pair.about()), "not_allowed");

    const WireClient back(server.port(), "", {{"token", pair.black.greeting()["token"]}});
    EXPECT_EQ(pair.white.event("presence")["away"], Json::array());
}

TEST(Presence, AllOfAPlayersConnectionsHear) {
    const RunningServer server;
    Pair pair(server.port());
    WireClient second(server.port(), "", {{"token", pair.white.greeting()["token"]}});
    second.must("move", pair.about({{"move", "e4"}}));
    EXPECT_EQ(pair.white.state(pair.game, {{"ply", 1}})["fen"], second.state(pair.game, {{"ply", 1}})["fen"]);
}

TEST(Presence, AFlagFallsWithoutAWordAndARematchFollows) {
    const RunningServer server;
    Pair pair(server.port(), clock_of(1000));
    pair.play("e4 e5");
    EXPECT_EQ(pair.black.state(pair.game, {{"status", "finished"}})["reason"], "timeout");
    pair.white.must("offer", pair.about({{"kind", "rematch"}}));
    pair.black.must("accept", pair.about({{"kind", "rematch"}}));
    const std::string next = pair.black.state(pair.game)["rematch"];
    EXPECT_EQ(pair.white.state(next)["black"]["name"], "wilma");
}

TEST(Presence, ATakebackComesAsAFullState) {
    const RunningServer server;
    Pair pair(server.port());
    pair.play("e4 e5");
    pair.black.must("offer", pair.about({{"kind", "takeback"}}));
    pair.white.must("accept", pair.about({{"kind", "takeback"}}));
    EXPECT_EQ(pair.black.state(pair.game, {{"ply", 1}})["moves"], Json({"e2e4"}));
}

TEST(Presence, APeerThatIgnoresProbesIsDroppedAndOneThatAskedForNoneIsNot) {
    const RunningServer server;
    WireClient thinking(server.port(), "thinking");
    WireClient dead(server.port(), "dead", {{"heartbeat", true}});
    dead.must("pong", {{"probe", dead.event("probe")["probe"]}});
    int probes = 0;
    while (dead.socket().read_line()) ++probes;
    EXPECT_THAT(probes, testing::AnyOf(2, 3));
    EXPECT_EQ(thinking.outcome_of("ping"), "ok");
}

TEST(Limits, AdmitAClassBehindOneAddress) {
    const RunningServer server;
    std::vector<WireClient> pupils;
    pupils.reserve(50);
    for (int i = 0; i < 50; ++i) EXPECT_EQ(pupils.emplace_back(server.port(), "pupil").outcome_of("seek"), "ok");
}

TEST(Limits, TurnAwayConnectionsWithTheReason) {
    const RunningServer per_address({}, {.connections_per_address = 1});
    WireClient first(per_address.port(), "first");
    WireClient second(Socket::connect(per_address.port()));
    EXPECT_EQ(second.reply()["code"], "rate_limited");
    EXPECT_EQ(second.socket().read_line(), std::nullopt);
    first.socket().stop_writing();
    EXPECT_EQ(first.socket().read_line(), std::nullopt);
    EXPECT_NO_THROW(WireClient(per_address.port(), "third"));

    const RunningServer in_all({}, {.connections = 2, .connections_per_address = 1}, loopback());
    const Pair trusted(in_all.port());
    EXPECT_EQ(WireClient(Socket::connect(in_all.port())).reply()["code"], "server_full");
}

TEST(Limits, RefuseTooManyGamesSeeksAndRequestsUnlessTrusted) {
    const server::Limits limits{.requests_per_second = 5, .games_per_player = 1, .seeks_per_player = 1};
    for (const bool trusted : {false, true}) {
        const RunningServer server({}, limits, trusted ? loopback() : std::vector<server::IpRange>());
        const std::string past_the_limit = trusted ? "ok" : "rate_limited";
        WireClient client(server.port(), "a");
        client.must("seek");
        EXPECT_EQ(client.outcome_of("seek", clock_of(1000)), past_the_limit);
        const Json game = client.must("create")["game"];
        EXPECT_EQ(client.outcome_of("create"), past_the_limit);
        client.must("abort", {{"game", game}});
        EXPECT_EQ(client.outcome_of("create"), "ok");

        std::string flood;
        for (int i = 0; i < 40; ++i) flood += "{\"type\":\"ping\"}\n";
        client.socket().write(flood);
        int refused = 0;
        for (int i = 0; i < 40; ++i) refused += client.reply().value("code", "") == "rate_limited" ? 1 : 0;
        EXPECT_EQ(refused > 0, !trusted);
    }
}

TEST(Limits, RefuseAGuestWithWhoMayRegister) {
    const RunningServer club({}, {.refuse_guests = true, .registration_closed = true});
    const Json refusal = WireClient(Socket::connect(club.port())).ask("hello", {{"protocol", 1}});
    EXPECT_EQ(refusal["code"], "login_required");
    EXPECT_EQ(refusal["registration"], "closed");
}

TEST(Limits, CloseAConnectionThatSaysNoHello) {
    const RunningServer server({}, {.hello_timeout = std::chrono::seconds(1)});
    WireClient greeted(server.port(), "a");
    WireClient silent(Socket::connect(server.port()));
    EXPECT_EQ(silent.reply()["code"], "hello_required");
    EXPECT_EQ(silent.socket().read_line(), std::nullopt);
    EXPECT_EQ(greeted.outcome_of("ping"), "ok");
}

}  // namespace
}  // namespace chess::test
