#pragma once

#include <vector>

#include "common/pieces/move.hpp"

namespace chess {

using Steps = std::vector<Step>;

/// The step in every direction that mirroring and turning the board gives: four or eight of them.
Steps all_reflections(Step step);

/// The eight steps to a neighbouring square.
Steps all_neighbours();

/// The squares themselves, and all that touch them.
constexpr SquareSet with_neighbours(SquareSet squares) {
    const SquareSet row = squares | squares.shifted({.files = -1}) | squares.shifted({.files = 1});
    return row | row.shifted({.ranks = -1}) | row.shifted({.ranks = 1});
}

}  // namespace chess
