#include "../client_fixture.hpp"
#include "client/screens/review/review_text.hpp"
#include "common/pgn/reader.hpp"
#include "common/pgn/writer.hpp"

namespace chess::client {
namespace {

using testing::HasSubstr;

using Reviewing = ClientFixture;

class ReviewingOffline : public ClientFixture {
protected:
    ReviewingOffline() : ClientFixture(ServerKind::offline) {}
};

TEST_F(ReviewingOffline, StopsTheClockUntilTheBoardIsBack) {
    match_ = server::Match::replay(
        code,
        server::stamped({server::Opened{.start_fen = std::string(test::start_fen), .time_control = usual_pace},
                         server::Seated{Color::white, me}, server::Seated{Color::black, rival}},
                        {}),
        now_);
    type(":join k7m2qx\n");
    tell_state(server::Detail::full);
    answer(proto::ok_with(proto::JoinReply{.game = code}));
    answer(proto::Ok{});
    type("e");
    answer(proto::ok_with(proto::PgnReply{.pgn = pgn_of(match_.value())}));
    EXPECT_EQ(asked<proto::Unwatch>().game, code);
    answer(proto::Ok{});
    type("q");
    EXPECT_EQ(asked<proto::Watch>().game, code);
}

TEST(Marks, GoByFiveTenAndFifteenPoints) {
    EXPECT_EQ(mark_for(4.99), std::nullopt);
    EXPECT_EQ(mark_for(5), pgn::Nag::dubious);
    EXPECT_EQ(mark_for(10), pgn::Nag::mistake);
    EXPECT_EQ(mark_for(15), pgn::Nag::blunder);
}

TEST_F(Reviewing, ShowsCommentsMarksAndVariationsAndStepsThroughThem) {
    open("1. e4! {[%clk 0:05:00] Best by test} e5 (1... c5 2. Nf3) 2. Nf3");
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("1. e4! Best by test"), HasSubstr("(1... c5 2. Nf3)"),
                                         testing::Not(HasSubstr("clk"))));
    press({Key::right, Key::right});
    EXPECT_EQ(place_text(review()), "1... e5 (or c5)");
    press({Key::down, Key::right, Key::up});
    EXPECT_EQ(place_text(review()), "1... e5 (or c5)");
    for (const Size size : {Size{40, 12}, Size{200, 60}}) EXPECT_THAT(canvas(size).text(), HasSubstr("1... e5"));
}

TEST_F(Reviewing, OwnMovesBecomeVariationsByTypingOrPointing) {
    open("1. e4 e5");
    type(":d4\n");
    press({Key::left, Key::enter, Key::enter, Key::up, Key::enter});
    EXPECT_THAT(pgn::write(review().record()), HasSubstr("1. e4 ( 1. d4 ) ( 1. e3 ) 1... e5"));
    EXPECT_TRUE(requests_.empty());
}

TEST_F(Reviewing, MovesTriedAtTheEndLeaveTheGameAndItsResultAsTheyWere) {
    open("[White \"a\"]\n1. e4 e5 1-0");
    for (const char* tried : {":d4\n:d5\n", ":Nf3\n"}) {
        press({Key::end});
        type(tried);
    }
    EXPECT_THAT(pgn::write(review().record()), HasSubstr("1. e4 e5 ( 1... e5 2. d4 ( 2. Nf3 ) 2... d5 ) 1-0"));
}

TEST_F(Reviewing, AsksBeforeAnAnalysisIsLostUnlessItIsSaved) {
    open("1. f3");
    type("A");
    evaluate(20, "e2e4");
    evaluate(-60, "e7e5");
    type("q");
    EXPECT_THAT(screen(), HasSubstr("not saved"));
    type("nS");

    type("q");
    EXPECT_THAT(screen(), HasSubstr("1 game"));
}

TEST_F(Reviewing, NoFileIsReviewedWhileOnesOwnClockRuns) {
    pace_ = usual_pace;
    sit_as(Color::white);
    type("qy:review live.pgn\n");
    EXPECT_THAT(context().message().text, HasSubstr("Finish your timed game"));
}

TEST_F(Reviewing, AScriptWaitsForItsPremoveBeforeACommand) {
    sit_as(Color::black);
    type(":e5\n");
    EXPECT_FALSE(controller_.is_ready_for("resign"));
}

TEST_F(Reviewing, APassMarksTheGameAndCanBeStoppedAndResumed) {
    open("1. f3 e5 2. g4 Qh4# 0-1");
    type("A");
    evaluate(20, "e2e4");
    evaluate(-60, "e7e5");
    EXPECT_THAT(screen(), HasSubstr("Analysing: 40%"));
    press({Key::escape});
    EXPECT_EQ(query()->purpose, EngineQuery::Purpose::browse);
    type("A");
    evaluate(-70, "b1c3");
    evaluate(-2000, "d8h4");

    EXPECT_THAT(analysis_lines(review()),
                testing::ElementsAre(HasSubstr(" 1 ?!  0 ?  1 ??"), "Black 100%  0 ?!  0 ?  0 ??"));
    type("]]");
    EXPECT_EQ(place_text(review()), "2. g4?? (or Nc3)");
    EXPECT_THAT(pgn::write(review().record()),
                HasSubstr("1. f3 $6 { [%eval -0.60] Inaccuracy. e4 was best. } ( 1. e4 )"));
}

TEST_F(Reviewing, AnAnswerForAnotherPositionOrWithAnIllegalLineIsNotShown) {
    open("1. e4 e5");
    type("e");
    const EngineQuery first = query().value();
    press({Key::right});
    take(controller_.on_evaluation(first, {Advantage::centipawns(999), 10, {"e2e4"}}, true));
    EXPECT_EQ(engine_text(review()), "Thinking...");
    evaluate(30, "e2e4");
    EXPECT_EQ(engine_text(review()), "+0.30");
}

TEST_F(Reviewing, NoEngineHelpsInOnesOwnUnfinishedOnlineGame) {
    sit_as(Color::white);
    for (const char* keys : {"H", "e", "A", "g"}) {
        type(keys);
        EXPECT_THAT(context().message().text, HasSubstr("No engine helps"));
    }
    EXPECT_TRUE(requests_.empty() && !query());
    referee(server::Resign{rival.id});
    type("e");
    answer(proto::ok_with(proto::PgnReply{.pgn = pgn_of(match_.value())}));
    EXPECT_TRUE(query());
}

TEST_F(Reviewing, ABotIsOfferedAfterTenSecondsOfWaiting) {
    type("\n");
    answer(proto::ok_with(proto::SeekReply{.bot = proto::PlayerInfo{.name = "fish", .bot = true}}));
    now_ += std::chrono::seconds(9);
    EXPECT_THAT(screen(), testing::Not(HasSubstr("fish")));
    now_ += std::chrono::seconds(1);
    EXPECT_THAT(screen(), HasSubstr("b plays fish (bot)"));
    type("b");
    EXPECT_EQ(asked<proto::Challenge>().name, "fish");
}

TEST_F(Reviewing, APasswordBeingTypedStaysInItsFormWhenAGameStarts) {
    type("\n");
    answer(proto::Ok{});
    type(":register\nalice\nsecr");
    match_ =
        server::Match::replay(code,
                              server::stamped({server::Opened{.start_fen = std::string(test::start_fen)},
                                               server::Seated{Color::white, me}, server::Seated{Color::black, rival}},
                                              {}),
                              now_);
    tell_state(server::Detail::full);
    type("cet");
    EXPECT_EQ(game().code(), code);
    requests_.clear();
    type("!\nsecrcet!\n\n");
    EXPECT_EQ(asked<proto::Register>().password, "secrcet!");
}

TEST_F(Reviewing, ASecondPassRepeatsNoRemarkInAnyLanguage) {
    open("1. f3 $6 { [%eval -0.60] Ungenau. }");
    type("A");
    evaluate(20, "e2e4");
    evaluate(-60, "e7e5");
    EXPECT_THAT(pgn::write(review().record()), HasSubstr("1. f3 $6 { [%eval -0.60] Ungenau. }"));
}

TEST_F(Reviewing, TheEngineIsGivenTheMovesThatCouldRepeatEvenPastADraw) {
    open("1. e4 e5 2. Nf3 Nf6 3. Ng1 Ng8 4. Nf3 Nf6 5. Ng1 Ng8 6. Nf3");
    press({Key::end, key('e')});
    EXPECT_EQ(query().value().line.moves().size(), 9);
    type("A");
    for (int ply = 0; ply < 5; ++ply) evaluate(0, "a2a3");
    EXPECT_EQ(query().value().line.moves().size(), 3);
}

TEST_F(ReviewingOffline, AHintIsAskedForWithTheMoves) {
    sit_as(Color::white);
    play("Nf3 Nf6");
    type("H");
    EXPECT_EQ(query().value().line.moves().size(), 2);
}

TEST_F(Reviewing, AnEngineWithoutScoresIsNotTakenToSayZero) {
    open("1. f3 { [%eval -0.60] } e5");
    type("A");
    for (const char* best : {"e2e4", "e7e5", "e2e4", "e2e4"})
        take(controller_.on_evaluation(query().value(), {.line = {best}}, true));
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("No score: 1. e4"), HasSubstr("gives no scores"),
                                         testing::Not(HasSubstr("0.00"))));
    EXPECT_THAT(pgn::write(review().record()), HasSubstr("1. f3 { [%eval -0.60] } 1... e5 *"));
}

}  // namespace
}  // namespace chess::client
