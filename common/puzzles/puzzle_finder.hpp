#pragma once

#include <optional>
#include <vector>

#include "common/engine/search/game_analysis.hpp"
#include "common/engine/search/search.hpp"
#include "common/puzzles/puzzle.hpp"

namespace chess {

/// A puzzle from a game, with the ply of the move that missed it, from 0, and the side that did.
struct MissedChance {
    Puzzle puzzle;  ///< Without an id. Its rating and themes are estimated.
    int ply = 0;
    Color missed_by = Color::white;
};

/// Looks through an analysed game for places where a side missed the one clearly best continuation, and checks each by
/// a deeper search of two lines. Like `GameAnalysis`, it runs no engine: it says what to search, and takes the answers.
class PuzzleFinder {
public:
    static constexpr std::size_t most_puzzles = 6;

    /// It begins on no further mistake after this many searches, and a solution has at most so many of the solver's
    /// moves.
    static constexpr int search_budget = 12;
    static constexpr int longest_solution = 5;

    /// Each search goes so many plies deeper than the analysis did there, if its time allows.
    static constexpr int extra_depth = 4;
    static constexpr Millis search_time{500};

    /// How far the best move must be ahead of any other, in percentage points of winning chances.
    static constexpr double margin = 20;

    /// The analysis must be complete, and of that game. Only the mistakes of the sides that are wanted are looked at.
    PuzzleFinder(const Game& game, const GameAnalysis& analysis, ByColor<bool> wanted);

    /// Nothing when it has finished. It asks for a bounded number.
    std::optional<Search> next_search() const;

    /// The last evaluation of that search.
    void take(const Evaluation& evaluation);

    /// The costliest mistake first.
    const std::vector<MissedChance>& found() const { return found_; }

private:
    /// A mistake, and the solution as far as it has been followed.
    struct Mistake {
        int ply = 0;
        Move played;
        Move better;  ///< By the analysis.
        double loss = 0;
        int depth = 0;  ///< Of the analysis.
        Game line;      ///< From before the opponent's move, with the solver to move.

        int proven_plies = 0;  ///< Of the line, up to the last move that the solver has to find.
        double chances = 0;    ///< The solver's, after that move.
    };

    /// Returns whether there is a further position to search.
    static bool follow(Mistake& mistake, const Evaluation& evaluation);
    void conclude(Mistake& mistake);
    bool is_known(Move first) const;

    std::vector<Mistake> waiting_;   ///< The last is being looked at.
    std::vector<Move> first_moves_;  ///< Of those found.
    int searches_ = 0;
    std::vector<MissedChance> found_;
};

}  // namespace chess
