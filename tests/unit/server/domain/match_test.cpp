#include "match_fixture.hpp"

namespace chess::server {
namespace {

using namespace std::chrono_literals;
using enum Color;
using enum OfferKind;
using testing::HasSubstr;

TEST_F(MatchTest, ClocksStartAfterBothHaveMovedAndThenGainTheIncrement) {
    start({{1min, 2s}});
    advance(5min);
    play("e4 e5");
    advance(10s);
    play("Nf3");
    advance(3s);
    EXPECT_EQ(clock_of(match(), now()), (proto::ClockReading{{52s, 57s}, black}));
}

TEST_F(MatchTest, TheCommitIsChargedToNobody) {
    start({{1min, 0s}});
    play("e4 e5");
    ask(PlayMove{id(white), "Nf3"}, 5s);
    EXPECT_EQ(clock_of(match(), now()), (proto::ClockReading{{1min, 1min}, black}));
}

TEST_F(MatchTest, AFlagFallsByItself) {
    start({{1min, 0s}});
    play("e4 e5");
    advance(59'999ms);
    EXPECT_EQ(outcome(), std::nullopt);
    advance(1ms);
    EXPECT_EQ(outcome(), win_for(black, Reason::timeout));
}

TEST_F(MatchTest, ALateMoveLosesThoughNoTimerHasFired) {
    start({{1min, 5s}});
    play("e4 e5");
    pass(1min);
    EXPECT_THAT(ask(PlayMove{id(white), "Nf3"}), HasSubstr("game_over"));
    EXPECT_EQ(outcome(), win_for(black, Reason::timeout));
    EXPECT_EQ(left(white), 0ms);
}

TEST_F(MatchTest, RunningOutAgainstALoneKingDraws) {
    start({{1min, 0s}}, "k7/8/8/8/8/8/8/KR6 w - - 0 1");
    play("Rb2 Ka7");
    advance(2min);
    EXPECT_EQ(outcome(), draw_by(Reason::timeout));
}

TEST_F(MatchTest, LagIsForgivenAndDelaysTheFlag) {
    start({{10s, 0s}});
    context_.seats.white.lag = 200ms;
    play("e4 e5");
    advance(10'150ms);
    play("Nf3");
    EXPECT_EQ(left(white), 50ms);
}

TEST_F(MatchTest, PretendedLagGainsNoMoreThanTheQuota) {
    start({{1min, 0s}});
    context_.seats.white.lag = 1h;
    play("a3 a6");
    for (const std::string file : {"b", "c", "d", "e", "f", "g", "h"}) {
        advance(1s);
        play(file + "3");
        play(file + "6");
    }
    EXPECT_EQ(left(white), 1min - 7s + Clock::full_lag_quota + 6 * Clock::lag_quota_per_move);
}

TEST_F(MatchTest, AfterARestartTheClockWaitsForThePlayerToMove) {
    start({{1min, 0s}});
    play("e4 e5");
    advance(30s);
    restart();
    come_back(black);
    advance(100s);
    EXPECT_EQ(left(white), 1min);
    EXPECT_THAT(ask(Claim{id(black), false}), HasSubstr("clocks are stopped"));
    come_back(white);
    advance(5s);
    EXPECT_EQ(left(white), 55s);
}

TEST_F(MatchTest, AfterARestartAbsenceCountsFromTheEndOfTheGrace) {
    start({{1min, 0s}});
    play("e4 e5");
    restart();
    come_back(black);
    advance(2min + 39s);
    EXPECT_EQ(left(white), 21s);
    EXPECT_THAT(ask(Claim{id(black), false}), HasSubstr("1 s more"));
}

TEST_F(MatchTest, AnAbsentPlayerHasAGraceThatGoesBySpeed) {
    for (const auto& [control, grace] : std::initializer_list<std::pair<TimeControl, Millis>>{
             {{179s, 0s}, 40s}, {{439s, 1s}, 40s}, {{440s, 1s}, 80s}, {{1499s, 0s}, 80s}, {{15min, 15s}, 120s}}) {
        start(control);
        come_back(black);
        play("e4 e5");
        EXPECT_THAT(ask(Claim{id(white), false}), HasSubstr("is here"));
        leave(black);
        advance(grace - 1ms);
        EXPECT_EQ(presence_of(match(), context_).away.at(0).claim_in, 1ms);
        EXPECT_THAT(ask(Claim{id(white), false}), HasSubstr("not_allowed"));
        advance(1ms);
        EXPECT_EQ(ask(Claim{.player = id(white), .draw = grace == 80s}), "ok");
        EXPECT_EQ(outcome(), grace == 80s ? draw_by(Reason::abandonment) : win_for(white, Reason::abandonment));
    }
}

TEST_F(MatchTest, AnUntimedGameIsNeverClaimedAndLastsThirtyDaysFromAMove) {
    start({});
    play("e4 e5");
    leave(black);
    advance(std::chrono::days(29));
    play("Nf3");
    advance(std::chrono::days(30) - 1ms);
    EXPECT_THAT(ask(Claim{id(white), false}), HasSubstr("untimed"));
    advance(1ms);
    EXPECT_EQ(outcome(), win_for(white, Reason::abandonment));
}

TEST_F(MatchTest, AGameFromASeekIsAbortedWithoutEitherFirstMove) {
    for (const std::string_view moves : {"", "e4"}) {
        start({}, test::start_fen, true);
        advance(moves.empty() ? 0s : 20s);
        play(moves);
        advance(29s);
        EXPECT_EQ(state_of(match(), Detail::brief, now()).first_move_left, 1s);
        advance(1s);
        EXPECT_EQ(outcome(), no_result());
    }
}

TEST_F(MatchTest, AbortingEndsWhenBothHaveMoved) {
    start({});
    play("e4 e5");
    EXPECT_THAT(ask(Abort{id(white)}), HasSubstr("too late"));
    start({});
    play("e4");
    EXPECT_EQ(ask(Abort{id(white)}), "ok");
    EXPECT_EQ(outcome(), no_result());
}

TEST_F(MatchTest, ADrawTakesBothSides) {
    start({});
    ask(MakeOffer{id(white), draw});
    EXPECT_THAT(ask(AnswerOffer{id(white), draw, true}), HasSubstr("not offering"));
    EXPECT_THAT(ask(AnswerOffer{PlayerId("stranger"), draw, true}), HasSubstr("not_a_player"));
    EXPECT_EQ(ask(MakeOffer{id(black), draw}), "ok");
    EXPECT_EQ(outcome(), draw_by(Reason::agreement));
}

TEST_F(MatchTest, AnOfferLapsesWithAMoveAndCannotBeRepeatedAtOnce) {
    start({});
    const Revision before = match().revision();
    ask(MakeOffer{id(black), draw});
    EXPECT_EQ(ask(PlayMove{id(white), "e4", before}), "ok") << "an offer makes no move stale";
    EXPECT_EQ(match().offers().standing(draw), std::nullopt);
    play("e5 Nf3");
    EXPECT_THAT(ask(MakeOffer{id(black), draw}), HasSubstr("rate_limited"));
    play("Nc6");
    EXPECT_EQ(ask(MakeOffer{id(black), draw}), "ok");
}

TEST_F(MatchTest, ADrawOfferOutlastsItsOwnSidesMoveAndARestart) {
    start({});
    ask(MakeOffer{id(white), draw});
    play("e4");
    for (Event& event : log_) event.change = decode_change(encode_change(event.change)).value();
    restart();
    EXPECT_EQ(ask(AnswerOffer{id(black), draw, true}), "ok");
    EXPECT_EQ(outcome(), draw_by(Reason::agreement));
}

TEST_F(MatchTest, ADrawOfferEndsWithTheOpponentsMoveAndATakebackWithAnyMove) {
    start({});
    play("e4 e5");
    ask(MakeOffer{id(white), draw});
    ask(MakeOffer{id(white), takeback});
    play("Nf3");
    EXPECT_EQ(match().offers().standing(draw), white);
    EXPECT_EQ(match().offers().standing(takeback), std::nullopt);
    play("Nc6");
    EXPECT_EQ(match().offers().standing(draw), std::nullopt);
}

TEST_F(MatchTest, ResigningAgainstASideThatCannotMateDraws) {
    constexpr std::string_view rook_against_king = "k7/8/8/8/8/8/8/KR6 w - - 0 1";
    start({}, rook_against_king);
    ask(Resign{id(white)});
    EXPECT_EQ(outcome(), draw_by(Reason::resignation));
    EXPECT_EQ(describe(outcome().value()), "Draw: resigned against a side that cannot mate");
    EXPECT_THAT(pgn_of(match()), HasSubstr(R"([Result "1/2-1/2"])"));
    start({}, rook_against_king);
    ask(Resign{id(black)});
    EXPECT_EQ(outcome(), win_for(white, Reason::resignation));
}

TEST_F(MatchTest, WhatTheFirstReleaseStoredReplaysByItsRules) {
    start({}, "k7/8/8/8/8/8/8/KR6 w - - 0 1");
    apply_stored(R"({"type":"offered","kind":"draw","by":"white"})");
    apply_stored(R"({"type":"moved","uci":"b1b2"})");
    EXPECT_EQ(match().offers().standing(draw), std::nullopt);
    apply_stored(R"({"type":"ended","winner":"black","reason":"resignation"})");
    EXPECT_EQ(outcome(), win_for(black, Reason::resignation));
}

TEST_F(MatchTest, ARatedGameIsNotDrawnBeforeBothHaveMoved) {
    start({});
    std::get<Opened>(log_.front().change).rated = true;
    restart();
    EXPECT_THAT(ask(MakeOffer{id(white), draw}), HasSubstr("before both sides have moved"));
    play("e4");
    apply_stored(R"({"type":"offered","kind":"draw","by":"white"})");
    EXPECT_THAT(ask(AnswerOffer{id(black), draw, true}), HasSubstr("before both sides have moved"));
    EXPECT_THAT(ask(MakeOffer{id(black), draw}), HasSubstr("before both sides have moved"));
    play("e5");
    ask(MakeOffer{id(black), draw});
    EXPECT_EQ(ask(AnswerOffer{id(white), draw, true}), "ok");
}

TEST_F(MatchTest, EndingAnInvitationSparesAGameThatHasStarted) {
    start({});
    EXPECT_EQ(ask(EndInvitation{}), "ok");
    EXPECT_EQ(outcome(), std::nullopt);
}

TEST_F(MatchTest, ThePgnOfTwoAtOneKeyboardNamesNeither) {
    const PlayerInfo user{.id = PlayerId("p1"), .name = "ann"};
    Changes changes{Opened{.start_fen = std::string(test::start_fen)}, Seated{white, user}};
    const auto pgn = [&] { return pgn_of(Match::replay(GameCode("game"), stamped(changes, {}), now())); };
    EXPECT_THAT(pgn(), HasSubstr(R"([White "ann"])")) << "an invitation is hers";
    changes.emplace_back(Seated{black, user});
    EXPECT_THAT(pgn(), HasSubstr("[White \"White\"]\n[Black \"Black\"]"));
}

TEST_F(MatchTest, ATakebackReturnsTheTurnAndTheTime) {
    start({{1min, 2s}});
    EXPECT_THAT(ask(MakeOffer{id(white), takeback}), HasSubstr("no move to take back"));
    play("e4 e5");
    for (const char* move : {"Qh5", "Nc6"}) {
        advance(10s);
        play(move);
    }
    const Revision before = match().revision();
    ask(MakeOffer{id(white), takeback});
    ask(AnswerOffer{id(black), takeback, true});
    EXPECT_EQ(to_fen(match().game().position()), to_fen(test::game_after("e4 e5").position()));
    EXPECT_EQ(clock_of(match(), now()), (proto::ClockReading{{1min, 1min}, white}));
    EXPECT_THAT(ask(PlayMove{id(white), "Bc4", before}), HasSubstr("stale"));
}

TEST_F(MatchTest, RepetitionsAndOffersOutlastAReplay) {
    start({});
    play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    ask(MakeOffer{id(white), takeback});
    restart();
    EXPECT_EQ(match().offers().standing(takeback), white);
    play("Ng8");
    EXPECT_EQ(outcome(), draw_by(Reason::threefold_repetition));
}

TEST_F(MatchTest, ARematchIsOfferedOnceAndSwapsColours) {
    start({{1min, 2s}});
    EXPECT_THAT(ask(MakeOffer{id(white), rematch}), HasSubstr("Finish this game"));
    ask(Resign{id(white)});
    ask(MakeOffer{id(white), rematch});
    ask(AnswerOffer{id(black), rematch, false});
    EXPECT_THAT(ask(MakeOffer{id(white), rematch}), HasSubstr("rate_limited"));
    const Match next = Match::replay(GameCode("next"), stamped(open_rematch(match()), {}), now());
    EXPECT_EQ(next.color_of(id(white)), black);
    EXPECT_EQ(next.terms().time_control, match().terms().time_control);
}

}  // namespace
}  // namespace chess::server
