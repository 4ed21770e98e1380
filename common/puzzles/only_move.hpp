#pragma once

#include <optional>

#include "common/engine/search/evaluation.hpp"

// Whether a position has just one good move. Moves that win the game at once count as one, since any of them solves a
// puzzle.
namespace chess {

/// The winning chances of the side to move, in percent, after the best move and after the best of the rest.
struct BestAndRest {
    double best = 0;
    double rest = 0;  ///< Zero if there is no other move.

    /// The best move wins or holds the game, and is ahead of the rest by that many points.
    bool is_only_good_move(double margin) const;
};

/// How many lines a search needs for `best_and_rest`.
int lines_to_compare(const Position& position);

/// Nothing if the evaluation lacks a score, or a line that is needed.
std::optional<BestAndRest> best_and_rest(const Position& position, const Evaluation& evaluation);

/// In percent.
double chances_of(Color side, const Advantage& advantage);

}  // namespace chess
