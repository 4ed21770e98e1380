#include "common/puzzles/puzzle_finder.hpp"

#include <gmock/gmock.h>

#include "common/base/text.hpp"
#include "common/chess/legality.hpp"
#include "common/notation/uci.hpp"
#include "common/puzzles/puzzle_attempt.hpp"
#include "tests/support/chess.hpp"

namespace chess {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The test plays the engine. Scores are White's, as `[%eval]` has them.
class PuzzleFinderTest : public testing::Test {
protected:
    static Evaluation said(std::string_view score, std::string_view line, std::vector<Evaluation> others = {}) {
        const auto moves = text::split(line);
        return {Advantage::parse(score), 10, {moves.begin(), moves.end()}, std::move(others)};
    }

    static GameAnalysis analysis_of(const Game& game, const std::function<Evaluation(int, const Position&)>& judge) {
        pgn::MoveTree tree(game.position_at(0));
        for (auto last = pgn::MoveTree::root; const MoveCommand& played : game.history())
            last = tree.find_or_add(last, played.move());
        GameAnalysis analysis(tree);
        for (int ply = 0; !analysis.is_complete(); ++ply) analysis.take(judge(ply, analysis.line().position()));
        return analysis;
    }

    /// The game's last move turns `before` into `after`, and nothing else happens in it.
    static PuzzleFinder after_a_slip(const Game& game, const Evaluation& before, std::string_view after,
                                     ByColor<bool> wanted = {true, true}) {
        const auto judge = [&](int ply, const Position& /*position*/) {
            if (ply == game.ply() - 1) return before;
            return said(ply == game.ply() ? after : "0", "");
        };
        return {game, analysis_of(game, judge), wanted};
    }

    static PuzzleFinder after_a_missed_fork(ByColor<bool> wanted = {true, false}) {
        return after_a_slip(test::game_after("h6 Ke2", "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 40"), said("4", "d5c7"), "-3",
                            wanted);
    }
};

TEST_F(PuzzleFinderTest, FollowsTheLineWhileEachMoveIsTheOnlyGoodOne) {
    PuzzleFinder finder = after_a_missed_fork();
    EXPECT_EQ(finder.next_search().value().lines, 2);
    EXPECT_GT(finder.next_search().value().depth, 10);
    finder.take(said("4", "d5c7 e8d7", {said("-3", "a2a4")}));
    finder.take(said("4", "c7a8 d7c6", {said("-3", "c7b5")}));
    finder.take(said("4", "a2a4 c6b7", {said("3.5", "e1e2")}));

    EXPECT_FALSE(finder.next_search());
    ASSERT_EQ(finder.found().size(), 1U);
    const MissedChance& chance = finder.found().front();
    EXPECT_EQ(chance.ply, 1);
    EXPECT_EQ(chance.missed_by, Color::white);
    EXPECT_THAT(chance.puzzle.moves, ElementsAre("h7h6", "d5c7", "e8d7", "c7a8"));
    EXPECT_THAT(chance.puzzle.themes, ElementsAre("advantage", "endgame", "fork", "short"));
    EXPECT_TRUE(PuzzleAttempt::of(chance.puzzle));
}

TEST_F(PuzzleFinderTest, DropsWhatTheDeeperSearchDoesNotConfirm) {
    for (const Evaluation& deeper : {said("4", "d5c7", {said("3", "a2a4")}),     // Another is nearly as good,
                                     said("#5", "d5c7", {said("3.2", "a2a4")}),  // or wins too.
                                     said("-3", "d5c7", {said("#-2", "a2a4")}),  // It loses all the same.
                                     said("4", "e1e2", {said("-3", "d5c7")}),    // The move that was played is best.
                                     said("4", "d5d7", {said("-3", "a2a4")}),    // It is not legal.
                                     said("4", "d5c7"), Evaluation()}) {
        PuzzleFinder finder = after_a_missed_fork();
        finder.take(deeper);
        EXPECT_FALSE(finder.next_search());
        EXPECT_THAT(finder.found(), IsEmpty());
    }
}

TEST_F(PuzzleFinderTest, TheOnlyMoveThatHoldsIsAPuzzleToo) {
    PuzzleFinder finder = after_a_missed_fork();
    finder.take(said("0", "d5c7", {said("-4", "a2a4")}));
    EXPECT_THAT(finder.found().at(0).puzzle.themes, testing::Contains("equality"));
}

TEST_F(PuzzleFinderTest, LooksOnlyAtTheSidesThatAreWanted) {
    EXPECT_FALSE(after_a_missed_fork({false, true}).next_search());
}

TEST_F(PuzzleFinderTest, SeveralMatesInOneCountAsOneMove) {
    const Game game = test::game_after("Kh8 h3", "6k1/5ppp/8/8/8/8/7P/RR4K1 b - - 0 1");
    PuzzleFinder finder = after_a_slip(game, said("#1", "a1a8"), "0");
    EXPECT_EQ(finder.next_search().value().lines, 3);
    finder.take(said("#1", "a1a8", {said("#1", "b1b8"), said("0", "h2h4")}));
    EXPECT_THAT(finder.found().at(0).puzzle.themes,
                ElementsAre("backRankMate", "endgame", "mate", "mateIn1", "oneMove"));
}

TEST_F(PuzzleFinderTest, KeepsItsVariantAndLeavesHouseVariantsAlone) {
    const Game game = test::variant_game("crazyhouse", "Kh8 h3", "6k1/5ppp/8/8/8/8/7P/6K1[R] b - - 0 1");
    PuzzleFinder finder = after_a_slip(game, said("4", "R@a7"), "0");
    finder.take(said("#1", "R@a8", std::vector(4, said("#1", "R@b8"))));
    EXPECT_THAT(finder.found(), IsEmpty()) << "with six mates, no line shows what the other moves are worth";

    finder = after_a_slip(test::variant_game("king_of_the_hill", "Kh8 h3", "6k1/5ppp/8/8/8/2K5/7P/8 b - - 0 1"),
                          said("#1", "c3d4"), "0");
    finder.take(said("#1", "c3d4", {said("0", "h2h4")}));
    EXPECT_EQ(finder.found().at(0).puzzle.variant, "king_of_the_hill");

    const Variant unlisted;
    Game other(test::position("r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 40", unlisted));
    test::play(other, "h6 Ke2");
    EXPECT_FALSE(after_a_slip(other, said("4", "d5c7"), "-3").next_search());
}

TEST_F(PuzzleFinderTest, AGameOfNothingButBlundersTakesABoundedNumberOfSearches) {
    const Game game = test::game_after("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5");
    const auto judge = [](int /*ply*/, const Position& position) {
        return said(position.turn() == Color::white ? "5" : "-5",
                    to_uci(legal_moves(position, position.occupied() - position.infantry())[0], Variant::standard));
    };
    PuzzleFinder finder(game, analysis_of(game, judge), {true, true});
    int searches = 0;
    for (; finder.next_search(); ++searches) finder.take({});
    EXPECT_EQ(searches, PuzzleFinder::search_budget);
}

}  // namespace
}  // namespace chess
