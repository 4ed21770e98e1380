#include <gmock/gmock.h>

#include "running_server.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

class Games : public testing::Test {
protected:
    RunningServer server_;
    std::uint16_t port_ = server_.port();
};

TEST_F(Games, ArePlayedToMateBeforeASpectator) {
    Pair pair(port_);
    EXPECT_FALSE(pair.play("e4 e5 Bc4").contains("moves"));
    WireClient spectator(port_, "sam");
    spectator.must("watch", pair.about());
    EXPECT_EQ(spectator.state(pair.game)["moves"], Json({"e2e4", "e7e5", "f1c4"}));

    pair.play("Nc6 Qh5 Nf6 Qxf7");
    const Json end = spectator.state(pair.game, {{"status", "finished"}});
    EXPECT_EQ(end["reason"], "checkmate");
    EXPECT_EQ(end["last_move"]["san"], "Qxf7#");
    EXPECT_THAT(spectator.must("pgn", pair.about())["pgn"], HasSubstr("4. Qxf7# 1-0"));
}

TEST_F(Games, RefuseWhatIsNotAllowedAndChangeNothing) {
    Pair pair(port_);
    const Json before = pair.play("Nf3 a6 d3 a5");
    WireClient stranger(port_, "sam");
    EXPECT_EQ(stranger.outcome_of("move", pair.about({{"move", "e4"}})), "not_a_player");
    EXPECT_EQ(stranger.outcome_of("resign", pair.about()), "not_a_player");
    EXPECT_EQ(stranger.outcome_of("join", pair.about()), "game_full");
    EXPECT_EQ(stranger.outcome_of("watch", {{"game", "nowhere"}}), "no_such_game");
    EXPECT_EQ(pair.black.outcome_of("move", pair.about({{"move", "e5"}})), "not_your_turn");
    EXPECT_EQ(pair.white.outcome_of("move", pair.about({{"move", "Nd2"}})), "ambiguous_move");
    EXPECT_EQ(pair.white.outcome_of("move", pair.about({{"move", "Ke3"}})), "illegal_move");
    EXPECT_EQ(pair.white.outcome_of("move", pair.about({{"move", "e4"}, {"rev", 3}})), "stale");
    stranger.must("watch", pair.about());
    EXPECT_EQ(stranger.state(pair.game)["rev"], before["rev"]);
}

TEST_F(Games, CanBeWatchedAfterTheyEnd) {
    Pair pair(port_);
    pair.play("e4");
    pair.white.must("resign", pair.about());
    EXPECT_EQ(pair.black.outcome_of("move", pair.about({{"move", "e5"}})), "game_over");
    WireClient late(port_, "late");
    late.must("watch", pair.about());
    EXPECT_EQ(late.state(pair.game)["result"], "0-1");
}

TEST_F(Games, LetOnePlayerTakeBothSides) {
    WireClient solo(port_, "solo");
    const std::string game = solo.must("create", {{"color", "both"}, {"variant", "chess960"}})["game"];
    for (const char* move : {"e4", "e5"}) solo.must("move", {{"game", game}, {"move", move}});
    solo.must("resign", {{"game", game}});
    EXPECT_EQ(solo.state(game, {{"status", "finished"}})["result"], "0-1");
}

TEST_F(Games, DoNotStartFromAPositionThatIsOver) {
    const Json refusal = WireClient(port_, "a").ask("create", {{"fen", "k7/8/1Q6/8/8/8/8/7K b - -"}});
    EXPECT_EQ(refusal["code"], "bad_fen");
    EXPECT_THAT(refusal["message"], HasSubstr("stalemate"));
}

TEST_F(Games, RunSideBySide) {
    std::vector<Pair> pairs;
    pairs.reserve(8);
    for (int i = 0; i < 8; ++i) pairs.emplace_back(port_);
    for (char file = 'a'; Pair & pair : pairs) pair.play(std::string{file++, '4'});
    for (char file = 'a'; Pair & pair : pairs)
        EXPECT_EQ(pair.black.state(pair.game)["last_move"]["san"], (std::string{file++, '4'}));
}

TEST_F(Games, AreMadeFromLikeSeeksThatStillStand) {
    WireClient cancelled(port_, "cancelled");
    WireClient first(port_, "first");
    WireClient second(port_, "second");
    cancelled.must("seek");
    cancelled.must("cancel_seek");
    first.must("seek");
    first.must("seek");
    second.must("seek");
    const Json state = first.event("state");
    EXPECT_THAT((std::vector<std::string>{state["white"]["name"], state["black"]["name"]}),
                testing::UnorderedElementsAre("first", "second"));
}

TEST_F(Games, StopReachingASpectatorWhoHasLeft) {
    Pair pair(port_);
    WireClient spectator(port_, "sam");
    spectator.must("watch", pair.about());
    spectator.must("unwatch", pair.about());
    pair.play("e4");
    spectator.must("ping");
    EXPECT_EQ(spectator.state(pair.game)["ply"], 0);
}

TEST_F(Games, HavePlayersWithDistinctPrintableNames) {
    const WireClient first(port_, "Zoë");
    EXPECT_EQ(WireClient(port_, " ZOË ").greeting()["player"]["name"], "ZOË-2");
    for (const std::string& name : {std::string("a\033[2J"), std::string("\u200B"), std::string(33, 'x')}) {
        EXPECT_EQ(WireClient(Socket::connect(port_)).outcome_of("hello", {{"protocol", 1}, {"name", name}}),
                  "bad_request");
    }
}

TEST(VariantsOnTheWire, AreAllAsTheSchemaSays) {
    const RunningServer server({}, {}, loopback());
    WireClient solo(server.port(), "solo",
                    {{"variants", Json::array({"crazyhouse", "three_check", "king_of_the_hill", "house"})}});
    EXPECT_EQ(solo.must("variants")["variants"].back()["pieces"][0]["name"], "cannon");
    const auto play = [&](const char* variant, const char* fen, const char* move) {
        const std::string game = solo.must("create", {{"color", "both"}, {"variant", variant}, {"fen", fen}})["game"];
        solo.must("move", {{"game", game}, {"move", move}});
        return solo.state(game, {{"ply", 1}});
    };
    EXPECT_EQ(play("crazyhouse", "k7/8/8/8/8/8/8/7K[Np] w - - 0 1", "N@f3")["last_move"]["uci"], "N@f3");
    EXPECT_EQ(play("plusser", "k7/7P/8/8/8/8/p7/7K w - - 0 1", "h8=U")["last_move"]["uci"], "h7h8u");
    EXPECT_EQ(play("king_of_the_hill", "k7/8/8/8/8/4K3/8/8 w - - 0 1", "Ke4")["reason"], "variant_end");
    EXPECT_EQ(solo.outcome_of("create", {{"variant", "atomic"}}), "unsupported_variant");
}

}  // namespace
}  // namespace chess::test
