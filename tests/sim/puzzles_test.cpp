// Which puzzle comes, what it does to the rating, and when it comes back.
#include "common/puzzles/starter_puzzles.hpp"
#include "learning_fixture.hpp"

namespace chess::sim {
namespace {

/// Three imported puzzles, with a theme that no other has. Each is solved by Qh4.
class Training : public WithAnalysis {
protected:
    Training() {
        for (const int rating : {900, 1500, 2100}) {
            const Puzzle puzzle{.id = "r" + std::to_string(rating),
                                .fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2",
                                .moves = {"g2g4", "d8h4"},
                                .rating = rating,
                                .themes = {"drill"}};
            world_.store().records().puzzles.add_puzzles({&puzzle, 1});
        }
    }

    static proto::PuzzleView drill(ScriptedClient& solver, std::optional<int> rating = {}) {
        return solver.must(proto::NextPuzzle{.theme = "drill", .rating = rating}).puzzle.value();
    }
    std::optional<proto::PuzzleView> next_due() { return boris_.must(proto::NextPuzzle{.only_due = true}).puzzle; }
    proto::PuzzleReply answer(const char* move) { return boris_.must(proto::PuzzleMove{move}); }
    proto::PuzzleSummaryReply summary() { return boris_.must(proto::GetPuzzleSummary{}); }
};

TEST_F(Training, HidesTheAnswerUntilItIsSolvedAndThenRaisesTheRating) {
    EXPECT_EQ(boris_.ask(proto::PuzzleMove{"Qh4"}), "not_started");
    const proto::PuzzleView shown = drill(boris_);
    EXPECT_EQ(shown.id, "r1500");
    EXPECT_EQ(shown.color, Color::black);
    EXPECT_EQ(shown.positions.back().move.value().san, "g4");
    EXPECT_TRUE(shown.themes.empty() && !shown.rating);
    EXPECT_EQ(boris_.ask(proto::PuzzleMove{"Ke5"}), "illegal_move");

    const proto::PuzzleReply solved = answer("Qh4");
    EXPECT_EQ(solved.was_right, true);
    EXPECT_TRUE(solved.puzzle->is_over && !solved.puzzle->is_failed && !solved.puzzle->due_again);
    EXPECT_EQ(solved.puzzle->rating, 1500);
    EXPECT_GT(solved.rating.value, 1600);
    EXPECT_EQ(summary().rating, solved.rating);
    EXPECT_EQ(boris_.ask(proto::PuzzleHelp{}), "game_over");
}

TEST_F(Training, RepeatsNoneWhileOthersRemainAndRatesOnlyAFirstSight) {
    for (const char* id : {"r2100", "r1500", "r900"}) EXPECT_EQ(drill(boris_, 2200).id, id);
    EXPECT_EQ(drill(boris_, 2200).id, "r2100");
    EXPECT_EQ(answer("Qh4").rating.value, 1500);
    EXPECT_EQ(drill(wilma_, 2200).id, "r2100");
    EXPECT_FALSE(boris_.must(proto::NextPuzzle{.theme = "no such"}).puzzle);
}

TEST_F(Training, CountsAFailureAtOnceAndOnceAndBringsItBack) {
    drill(boris_);
    const proto::PuzzleReply wrong = answer("d5");
    EXPECT_EQ(wrong.was_right, false);
    EXPECT_LT(wrong.rating.value, 1400);
    EXPECT_EQ(boris_.must(proto::PuzzleHelp{}).hint, "d8");
    EXPECT_EQ(answer("d6").rating, wrong.rating);
    drill(boris_);
    EXPECT_EQ(summary().rating, wrong.rating);
    EXPECT_EQ(summary().later, 1);
    EXPECT_FALSE(next_due());

    wait(10min);
    EXPECT_EQ(boris_.must(proto::NextPuzzle{}).puzzle.value().id, "r1500");
    const proto::PuzzleReply solved = answer("Qh4");
    EXPECT_EQ(solved.puzzle->due_again, 24h);
    EXPECT_EQ(solved.rating, wrong.rating);
}

TEST_F(Training, CountsHelpAsAFailureAndChangesNothingIfThatCannotBeStored) {
    drill(boris_);
    world_.store().failing = true;
    EXPECT_EQ(boris_.ask(proto::PuzzleHelp{.solution = true}), "unavailable");
    world_.store().failing = false;
    const proto::PuzzleReply shown = boris_.must(proto::PuzzleHelp{.solution = true});
    EXPECT_EQ(shown.puzzle->positions.back().move.value().san, "Qh4#");
    EXPECT_EQ(shown.puzzle->due_again, 10min);
    EXPECT_LT(shown.rating.value, 1400);
}

TEST_F(Training, MovesANewcomersRatingByABoundedStepHoweverFarOffThePuzzleIs) {
    drill(boris_, 900);
    EXPECT_EQ(boris_.must(proto::PuzzleHelp{}).rating.value, 1380);
    drill(wilma_, 2100);
    EXPECT_EQ(wilma_.must(proto::PuzzleMove{"Qh4"}).rating.value, 1620);
    drill(wilma_, 900);
    EXPECT_THAT(wilma_.must(proto::PuzzleMove{"Qh4"}).rating.value,
                testing::AllOf(testing::Gt(1620), testing::Lt(1650)));
}

TEST_F(Training, MakesAMissedChanceThePlayersOwnWhichRegisteringKeeps) {
    const proto::GameCode game = finish(wilma_, boris_);
    analyse(onlooker_, game);
    EXPECT_EQ(wilma_.must(proto::GetPuzzleSummary{}).due, 0);
    boris_.must(proto::Register{"boris", "correct horse"});
    EXPECT_EQ(summary().due, 1);

    const proto::PuzzleView own = boris_.must(proto::NextPuzzle{}).puzzle.value();
    EXPECT_EQ(own.origin, proto::PuzzleOrigin::own_game);
    EXPECT_EQ(own.game, game);
    EXPECT_NE(boris_.must(proto::NextPuzzle{}).puzzle.value().id, own.id) << "it can be passed over";
    EXPECT_EQ(next_due().value().id, own.id);
    EXPECT_EQ(answer("Qh4").rating.value, 1500);
    EXPECT_EQ(summary().later, 1);
}

TEST_F(Training, SumsUpTheImportedAndTheStarters) {
    ScriptedClient knowing(world_);
    knowing.must(proto::Hello{.variants = proto::known_variants()});
    const proto::PuzzleSummaryReply all = knowing.must(proto::GetPuzzleSummary{});
    EXPECT_EQ(all.available, 3 + std::ssize(starter_puzzles()));
    EXPECT_THAT(all.themes, testing::Contains(testing::FieldsAre("drill", 3)));
}

TEST(KeptPuzzle, ComesBackAtGrowingIntervalsUntilItIsRetired) {
    std::vector<Millis> intervals;
    WallTime now;
    for (std::optional kept = server::KeptPuzzle{.clean_solves = 3}.after_failure(now); kept;
         kept = kept->after_clean_solve(now)) {
        intervals.push_back(kept->due - now);
        now = kept->due;
    }
    EXPECT_THAT(intervals, testing::ElementsAre(10min, 24h, 3 * 24h, 7 * 24h, 21 * 24h));
}

}  // namespace
}  // namespace chess::sim
