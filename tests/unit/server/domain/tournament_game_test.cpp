#include "match_fixture.hpp"

namespace chess::server {
namespace {

using namespace std::chrono_literals;
using enum Color;
using enum OfferKind;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class TournamentGameTest : public MatchTest {
protected:
    void start_board(std::optional<TimeControl> control, bool arena = false) {
        board_.arena = arena;
        start_under({.start_fen = std::string(test::start_fen),
                     .time_control = control,
                     .rated = true,
                     .tournament = board_,
                     .first_move_limit = 2min});
    }
    void start_in_arena(TimeControl control) { start_board(control, true); }

    proto::TournamentGame board_{.tournament = proto::TournamentCode("abcde"),
                                 .name = R"(The "Winter" Cup)",
                                 .site = "Leeds",
                                 .round = 3,
                                 .board = 7};
};

TEST_F(TournamentGameTest, EachFirstMoveHasTheTournamentsLimitEvenWithoutAClock) {
    start_board(std::nullopt);
    advance(119s);
    EXPECT_EQ(state().first_move_left, 1s);
    play("e4");
    advance(119s);
    EXPECT_EQ(outcome(), std::nullopt);
    advance(1s);
    EXPECT_EQ(outcome(), no_result());
    EXPECT_EQ(match().turn(), black);
}

TEST_F(TournamentGameTest, TheLimitEndsOnceBothHaveMoved) {
    start_board(std::nullopt);
    play("e4 e5");
    advance(1h);
    EXPECT_EQ(outcome(), std::nullopt);
    EXPECT_EQ(state().first_move_left, std::nullopt);
}

TEST_F(TournamentGameTest, AfterARestartTheLimitWaitsForThePlayer) {
    start_board({{5min, 0s}});
    advance(110s);
    restart();
    advance(1min);
    come_back(white);
    advance(119s);
    EXPECT_EQ(outcome(), std::nullopt);
    advance(1s);
    EXPECT_EQ(outcome(), no_result());
}

TEST_F(TournamentGameTest, NoRefusalAdvisesTheAbortThatIsRefused) {
    start_board({{5min, 0s}});
    const auto refused = AllOf(StartsWith("not_allowed"), Not(HasSubstr("Abort")));
    play("e4");
    leave(black);
    EXPECT_THAT(ask(Abort{id(white)}), refused);
    EXPECT_THAT(ask(MakeOffer{id(white), draw}), refused);
    EXPECT_THAT(ask(Claim{id(white)}), refused);
    play("e5");
    EXPECT_THAT(ask(MakeOffer{id(black), takeback}), HasSubstr("tournament game has no takebacks"));
    EXPECT_EQ(ask(MakeOffer{id(white), draw}), "ok");
    EXPECT_EQ(ask(AnswerOffer{id(black), draw, true}), "ok");
    EXPECT_EQ(outcome(), draw_by(Reason::agreement));
    EXPECT_THAT(ask(MakeOffer{id(white), rematch}), HasSubstr("tournament game has no rematch"));
}

TEST_F(TournamentGameTest, AnOrganiserCanAnnulItAtAnyMove) {
    start_board({{5min, 0s}});
    play("e4 e5 Nf3");
    EXPECT_EQ(ask(Annul{}), "ok");
    EXPECT_EQ(outcome(), no_result());
}

TEST_F(TournamentGameTest, FullStatesAndPgnSayWhichBoardItIs) {
    start_board({{5min, 0s}});
    replay();
    EXPECT_EQ(state(Detail::full).tournament, board_);
    EXPECT_EQ(state().tournament, std::nullopt);
    EXPECT_THAT(pgn_of(match()), AllOf(HasSubstr(R"([Event "The \"Winter\" Cup"])"), HasSubstr(R"([Site "Leeds"])"),
                                       HasSubstr(R"([Round "3"])"), HasSubstr(R"([Board "7"])")));
    start_in_arena({5min, 0s});
    EXPECT_THAT(pgn_of(match()), HasSubstr(R"([Round "-"])"));
}

TEST_F(TournamentGameTest, BerserkHalvesOneSidesTimeAndTakesItsIncrement) {
    start_in_arena({3min, 2s});
    play("e4");
    EXPECT_EQ(ask(GoBerserk{id(black)}), "ok");
    replay();
    play("e5 Nf3 Nc6");
    EXPECT_EQ(left(white), 182s);
    EXPECT_EQ(left(black), 90s);
    EXPECT_FALSE(state().berserk.white);
    EXPECT_TRUE(state().berserk.black);
}

TEST_F(TournamentGameTest, BerserkAtOnePlusTwoCostsOnlyTheIncrement) {
    start_in_arena({1min, 2s});
    ask(GoBerserk{id(white)});
    play("e4 e5 Nf3");
    EXPECT_EQ(left(white), 1min);
    EXPECT_EQ(berserk_time({1min, 1s}), 30s);
}

TEST_F(TournamentGameTest, BerserkIsOnceBeforeOnesFirstMoveAndOnlyInAnArena) {
    start_board({{3min, 0s}});
    EXPECT_THAT(ask(GoBerserk{id(white)}), HasSubstr("only in an arena"));
    start_in_arena({3min, 0s});
    EXPECT_THAT(ask(GoBerserk{PlayerId("spectator")}), StartsWith("not_a_player"));
    EXPECT_EQ(ask(GoBerserk{id(black)}), "ok");
    EXPECT_THAT(ask(GoBerserk{id(black)}), HasSubstr("already"));
    play("e4");
    EXPECT_THAT(ask(GoBerserk{id(white)}), HasSubstr("before your first move"));
}

TEST_F(TournamentGameTest, BerserkNeitherMakesAMoveStaleNorPutsOffItsDeadline) {
    start_in_arena({3min, 0s});
    const Revision seen = match().revision();
    advance(100s);
    ask(GoBerserk{id(white)});
    ask(GoBerserk{id(black)});
    EXPECT_EQ(state().first_move_left, 20s);
    EXPECT_EQ(ask(PlayMove{id(white), "e4", seen}), "ok");
}

}  // namespace
}  // namespace chess::server
