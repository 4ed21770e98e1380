#include "../client_fixture.hpp"
#include "client/screens/review/review_text.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// At a server that analyses games, where the player has just been mated.
class GameReports : public ClientFixture {
protected:
    explicit GameReports(Features features = all_features())
        : ClientFixture(ServerKind::online, false, std::move(features)) {
        connect();
        answer(proto::ok_with(proto::HelloReply{.player = me, .token = token, .features = {"analysis"}}));
        answer(proto::Ok{});
    }

    void finish_and_ask(Color color = Color::white) {
        sit_as(color);
        play("f3 e5 g4 Qh4");
        EXPECT_THAT(screen(), HasSubstr("A shows your mistakes."));
        type("A");
        answer(proto::ok_with(proto::PgnReply{.pgn = pgn_of(match_.value())}));
    }

    static proto::GameReportReply stored() {
        const auto judged = [](const char* score, const char* best) {
            return proto::JudgedPosition{.score = score, .best = {{.uci = best}}};
        };
        return {.report = proto::GameReport{.positions = {judged("+0.20", "e2e4"),
                                                          judged("-0.60", "e7e5"),
                                                          judged("-0.70", "b1c3"),
                                                          judged("#-1", "d8h4"),
                                                          {.score = "#-0"}}}};
    }

    void judge(bool is_good, const char* score) {
        answer(proto::ok_with(proto::RetryReply{.tried = proto::TriedMove{.is_good = is_good, .score = score}}));
    }
};

TEST_F(GameReports, ShowProgressAndThenOpenAtOnesFirstMistakeWithNothingToSave) {
    finish_and_ask();
    EXPECT_EQ(asked<proto::Analyse>().game, code);
    answer(proto::ok_with(proto::GameReportReply{.percent = 0}));
    tell(proto::AnalysisProgress{.game = code, .percent = 40});
    EXPECT_THAT(screen(), HasSubstr("on the server: 40%"));
    EXPECT_FALSE(query());

    tell(proto::AnalysisProgress{.game = code, .percent = 100});
    EXPECT_EQ(asked<proto::GetGameReport>().game, code);
    answer(proto::ok_with(stored()));
    EXPECT_EQ(place_text(review()), "1. f3?! (or e4)");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Black 100%"), HasSubstr("1 ?!  0 ?  1 ??"), HasSubstr("try again")));
    type("q");
    EXPECT_EQ(context().screens().top().open_game(), &game());
}

TEST_F(GameReports, ColourEachKindOfMarkDifferently) {
    finish_and_ask();
    answer(proto::ok_with(stored()));
    const Canvas picture = canvas({80, 24}, {.colors = ColorDepth::full});
    std::set<Ink> inks;
    for (int y = 0; y < 24; ++y) {
        for (int x = 0; x < 80; ++x) {
            if (const Cell& cell = picture.at({x, y}); cell.text == U"?" && cell.style.background)
                inks.insert(cell.style.background);
        }
    }
    EXPECT_EQ(inks.size(), 3);
}

TEST_F(GameReports, OfferNoneOfTheOpponentsMistakes) {
    finish_and_ask(Color::black);
    answer(proto::ok_with(stored()));
    type("r");
    EXPECT_THAT(context().message().text, HasSubstr("no mistake to try"));
}

TEST_F(GameReports, AreAskedForAgainOnANewConnection) {
    finish_and_ask();
    answer(proto::ok_with(proto::GameReportReply{.percent = 10}));
    take(controller_.resume([](Context& shared) { shared.session().on_disconnected("Gone."); }));
    connect();
    answer(proto::ok_with(proto::HelloReply{.player = me, .token = token, .features = {"analysis"}}));
    EXPECT_TRUE(std::ranges::any_of(
        requests_, [](const Outgoing& sent) { return std::holds_alternative<proto::Analyse>(sent.request); }));
}

TEST_F(GameReports, ThatFailLeaveTheWorkToThisMachine) {
    finish_and_ask();
    answer(proto::ok_with(proto::GameReportReply{.percent = 0}));
    tell(proto::AnalysisProgress{.game = code, .failure = "The engine stopped."});
    EXPECT_THAT(context().message().text, HasSubstr("The engine stopped."));
    type("A");
    EXPECT_EQ(query().value().purpose, EngineQuery::Purpose::analysis);
}

TEST_F(GameReports, SurviveTheUndoingOfAnEarlierEdit) {
    finish_and_ask();
    type(":comment Ouch\n");
    answer(proto::ok_with(stored()));
    type("u");
    EXPECT_EQ(review().mistakes().size(), 2);
    EXPECT_FALSE(context().screens().top().has_unsaved_work());
}

class GameReportsOverSsh : public GameReports {
protected:
    GameReportsOverSsh() : GameReports(visitor_features()) {}
};

TEST_F(GameReportsOverSsh, LetOneTryEachMistakeAgainWithoutAnEngine) {
    finish_and_ask();
    answer(proto::ok_with(stored()));
    type("r");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Mistake 1 of 2"), HasSubstr("1. f3?! was played"), Not(HasSubstr("e4"))));
    type(":f3\n");
    EXPECT_THAT(context().message().text, HasSubstr("the move of the game"));
    type(":g4\n");
    judge(false, "-1.50");
    EXPECT_THAT(screen(), HasSubstr("better than g4"));
    type(":d4\n");
    EXPECT_EQ(asked<proto::Retry>().ply, 0);
    EXPECT_EQ(asked<proto::Retry>().move, "d2d4");
    judge(true, "+0.15");
    EXPECT_THAT(screen(), HasSubstr("Yes, d4 (+0.15) is good"));

    type("\n:a3\nH");
    EXPECT_EQ(asked<proto::Retry>().ply, 2);
    judge(true, "0.00");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Nc3"), Not(HasSubstr("Yes")))) << "a late verdict is dropped";
    type("\n");
    EXPECT_THAT(context().message().text, HasSubstr("found 1 of 2"));

    type(":engine\n:lines\n:hint\n:write\n:save x\n");
    EXPECT_TRUE(!query() && !saved_ && requests_.empty());
    type("S");
    EXPECT_THAT(screen(), HasSubstr("[White \"alice\"]"));
}

using ScoresInAFile = ClientFixture;

TEST_F(ScoresInAFile, ShowAtOnceWithTheOccasionAndTheClocks) {
    open(R"([Event "Club night"] [Date "2024.03.??"] [White "Ann"] [Black "Bea"] [WhiteElo "1612"] [ECO "A00"]
            [Opening "Barnes Opening"]
            1. f3 {[%eval -0.6,22] [%clk 0:04:58]} e5 {[%clk 1:05:00.4][%eval -0.7]} 2. g4 {[%eval #-1]} Qh4# 0-1)");
    press({Key::right, Key::right});
    EXPECT_THAT(screen(), AllOf(HasSubstr("Ann 1612"), HasSubstr("0-1, 2024.03, Club night"), HasSubstr("4:58"),
                                HasSubstr("1:05:00"), HasSubstr("A00 Barnes Opening"), HasSubstr("-0.70"),
                                HasSubstr("2. g4??"), HasSubstr("0 ?!  0 ?  1 ??")));
    EXPECT_FALSE(query());
    EXPECT_FALSE(context().screens().top().has_unsaved_work());
    for (const Size size : {Size{40, 12}, Size{50, 13}, Size{200, 60}})
        EXPECT_THAT(canvas(size).text(), HasSubstr("1... e5"));
}

TEST_F(ScoresInAFile, MayBeCentipawnsWithADepth) {
    open("1. e4 {[%eval 0,1]} e5 {[%eval 35,17]} 2. Nf3 {[%eval -32762,30]} Nc6 {[%eval nan]}");
    std::vector<std::string> scores;
    for (const Evaluation& evaluation : review().analysis().value().evaluations())
        scores.push_back(evaluation.advantage ? evaluation.advantage->text() : "");
    EXPECT_THAT(scores, testing::ElementsAre("", "", "+0.35", "#-3", ""));
}

TEST_F(ScoresInAFile, InCentipawnsMayBeForWhiteOrForTheMover) {
    for (const std::string blacks : {"300", "-300"}) {
        std::string game;
        for (const char* file : {"a", "b", "c", "g", "h"})
            game += std::string(file) + "3 {[%eval 310,20]} " + file + "6 {[%eval " + blacks + ",20]} ";
        open("[White \"a\"] " + game);
        press({Key::end});
        EXPECT_EQ(score_text(review()), "+3.00");
        EXPECT_TRUE(review().mistakes().empty());
    }
}

TEST_F(ScoresInAFile, ThatMarkTheEnginesOwnMoveLetItPass) {
    open("1. e4? {[%eval 0.3]}");
    type("r");
    evaluate(30, "e2e4");
    type(":e4\n");
    EXPECT_THAT(screen(), HasSubstr("Yes, e4"));
}

TEST_F(ScoresInAFile, AreTriedAgainWithThisMachinesEngine) {
    open("1. e4 {[%eval 0.3]} f6?? {[%eval 2.5]}");
    type("r:h5\n");
    evaluate(30, "e7e5");
    evaluate(90, "d2d4");
    EXPECT_THAT(screen(), HasSubstr("better than h5 (+0.90)"));
    type(":c6\n");
    evaluate(70, "d2d4");
    EXPECT_THAT(screen(), HasSubstr("Yes, c6 (+0.70) is good"));
}

TEST_F(ScoresInAFile, LeaveRoomForFiveEngineLines) {
    open("1. e4 {[%eval 0.3]} e5 {[%eval 0.3]}");
    type(":lines 6\n");
    EXPECT_FALSE(query());
    type(":lines 5\n");
    EXPECT_EQ(query().value().lines, 5);
    Evaluation best{Advantage::centipawns(30), 10, {"e2e4"}};
    for (const char* move : {"d2d4", "c2c4", "g1f3", "b2b3"})
        best.others.push_back({Advantage::centipawns(10), 10, {move}});
    take(controller_.on_evaluation(query().value(), best, true));
    EXPECT_THAT(screen(), AllOf(HasSubstr("+0.30 1. e4"), HasSubstr("+0.10 1. b3"), HasSubstr("1. e4 e5"),
                                HasSubstr("Black 100%")));
}

}  // namespace
}  // namespace chess::client
