#include "common/puzzles/starter_puzzles.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "common/puzzles/puzzle_attempt.hpp"
#include "common/puzzles/puzzle_themes.hpp"
#include "tests/support/chess.hpp"

namespace chess {
namespace {

TEST(StarterPuzzles, EachIsLegalAndIsSolvedByItsOwnMoves) {
    std::set<std::string> ids;
    for (const Puzzle& puzzle : starter_puzzles()) {
        EXPECT_TRUE(ids.insert(puzzle.id).second) << puzzle.id;
        auto attempt = PuzzleAttempt::of(puzzle);
        ASSERT_TRUE(attempt) << puzzle.id << ": " << attempt.error();
        for (std::size_t ply = 1; ply < puzzle.moves.size(); ply += 2) {
            const bool is_last = ply + 1 == puzzle.moves.size();
            EXPECT_EQ(*attempt->play(puzzle.moves[ply]),
                      is_last ? PuzzleAttempt::Verdict::solved : PuzzleAttempt::Verdict::right)
                << puzzle.id;
        }
    }
    EXPECT_GE(ids.size(), 200U);
}

TEST(StarterPuzzles, RangeOverDifficultiesAndThemes) {
    std::map<std::string, int> kinds;
    for (const Puzzle& puzzle : starter_puzzles()) {
        for (const std::string& theme : puzzle.themes) ++kinds[theme];
        if (puzzle.rating < 1000) ++kinds["easy"];
        if (puzzle.rating > 1500) ++kinds["hard"];
    }
    for (const char* kind : {"easy", "hard", "mate", "fork", "opening", "middlegame", "endgame", "oneMove", "long"})
        EXPECT_GE(kinds[kind], 5) << kind;
}

TEST(StarterPuzzles, SurviveTheirTable) {
    const Puzzle& first = starter_puzzles().front();
    EXPECT_THAT(read_puzzle_table("# A comment\n" + puzzle_table_row(first)), testing::ElementsAre(first));
    EXPECT_THROW(read_puzzle_table("one\ttwo\n"), std::runtime_error);
}

TEST(PuzzleThemes, NameTheMotifAndNoOther) {
    struct Case {
        std::string_view fen;
        std::string_view moves;
        std::vector<std::string> motifs;
    };
    for (const auto& [fen, moves, motifs] : std::initializer_list<Case>{
             {"q3k3/7p/8/8/8/8/8/4K2R b - -", "h5 Rxh5", {}},
             {"q3k3/8/8/8/8/8/p7/4K2R b - -", "Qb8 Rh8+ Kd7 Rxb8", {"skewer"}},
             {"4k3/7p/8/4q3/8/8/8/R4K2 b - -", "h6 Re1 h5 Rxe5+", {"pin", "quietMove"}},
             {"4k3/1q5p/8/8/4N3/8/8/4RK2 b - -", "h6 Nd6+ Kd7 Nxb7", {"discoveredAttack", "doubleCheck", "fork"}},
             {"4k3/2n5/8/8/8/8/8/R3K3 b - -", "Na6 Rxa6", {"hangingPiece"}},
             {"4k3/P6p/8/8/8/8/8/4K3 b - -", "h6 a8=Q+", {"promotion"}},
             {"r4r1k/p5pp/7N/3Q4/8/8/8/6K1 b - -", "a6 Qg8+ Rxg8 Nf7#", {"sacrifice"}},
         }) {
        std::vector<std::string> themes = estimate_themes(test::game_after(moves, fen), 80);
        std::erase_if(themes, [](const std::string& theme) {
            return std::set<std::string>{"advantage", "endgame", "oneMove", "short", "mate", "mateIn2"}.contains(theme);
        });
        EXPECT_EQ(themes, motifs) << moves;
    }
}

}  // namespace
}  // namespace chess
