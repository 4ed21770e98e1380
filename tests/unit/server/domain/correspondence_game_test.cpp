#include "match_fixture.hpp"

namespace chess::server {
namespace {

using namespace std::chrono_literals;
using enum Color;
using testing::HasSubstr;

class CorrespondenceGameTest : public MatchTest {
protected:
    CorrespondenceGameTest() { start_under({.start_fen = std::string(test::start_fen), .from_seek = true, .days = 3}); }
};

TEST_F(CorrespondenceGameTest, EachMoveHasItsDaysAndNoneAreSaved) {
    advance(71h);
    EXPECT_EQ(state().move_left, 1h);
    EXPECT_EQ(state().first_move_left, std::nullopt);
    play("e4 e5");
    advance(72h - 1ms);
    EXPECT_EQ(outcome(), std::nullopt);
    advance(1ms);
    EXPECT_EQ(outcome(), win_for(black, Reason::timeout));
    EXPECT_EQ(state().days, 3);
    EXPECT_EQ(state().move_left, std::nullopt);
}

TEST_F(CorrespondenceGameTest, ItIsAbortedIfOneSideNeverMoves) {
    play("e4");
    advance(72h);
    EXPECT_EQ(outcome(), no_result());
}

TEST_F(CorrespondenceGameTest, AShorterIdleLimitDoesNotApply) {
    context_.idle_limit = 24h;
    play("e4 e5");
    advance(71h);
    EXPECT_EQ(outcome(), std::nullopt);
}

TEST_F(CorrespondenceGameTest, TheCalendarCountsThoughTheMonotonicClockStands) {
    play("e4 e5");
    context_.now.wall += 70h;
    replay();
    EXPECT_EQ(state().move_left, 2h);
    context_.now.wall += 2h;
    EXPECT_THAT(ask(PlayMove{id(white), "Nf3"}), HasSubstr("game_over"));
    EXPECT_EQ(outcome(), win_for(black, Reason::timeout));
}

TEST_F(CorrespondenceGameTest, AMoveThatFellDueInAnOutageGetsAGraceThatIsStored) {
    play("e4 e5");
    pass(100h);
    restart();
    EXPECT_EQ(state().move_left, 12h);
    advance(2min + 11h);
    replay();
    EXPECT_EQ(state().move_left, 1h);
    advance(1h);
    EXPECT_EQ(outcome(), win_for(black, Reason::timeout));
}

TEST_F(CorrespondenceGameTest, AfterAMoveInTheGraceTheOpponentHasAllTheirDays) {
    play("e4 e5");
    pass(100h);
    restart();
    advance(1h);
    play("Nf3");
    EXPECT_EQ(state().move_left, 72h);
}

TEST_F(CorrespondenceGameTest, AnAbsenceCannotBeClaimed) {
    play("e4 e5");
    leave(white);
    advance(48h);
    EXPECT_THAT(ask(Claim{id(black)}), HasSubstr("correspondence game cannot be claimed"));
}

TEST_F(CorrespondenceGameTest, PgnGivesTheSecondsForOneMove) {
    EXPECT_THAT(pgn_of(match()), HasSubstr(R"([TimeControl "1/259200"])"));
}

}  // namespace
}  // namespace chess::server
