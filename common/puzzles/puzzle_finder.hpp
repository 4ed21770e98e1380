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

    /// The analysis must be complete, and of that game. Only the mistakes of the sides that are wanted are looked at.
    PuzzleFinder(const Game& game, const GameAnalysis& analysis, ByColor<bool> wanted);

    /// Nothing when it has finished. It asks for a bounded number.
    std::optional<Search> next_search() const;

    /// The last evaluation of that search.
    void take(const Evaluation& evaluation);

    const std::vector<MissedChance>& found() const { return found_; }

private:
    std::vector<MissedChance> found_;
};

}  // namespace chess
