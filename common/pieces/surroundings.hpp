#pragma once

#include <optional>
#include <span>

#include "common/pieces/move.hpp"

namespace chess {

/// All that a piece may know of the position when it moves.
struct Surroundings {
    SquareSet own;
    SquareSet enemy;
    SquareSet castling_partners;       ///< Own pieces with which the king may still castle.
    std::optional<Square> passed;      ///< The square that the enemy's last move passed over, if it may be taken there.
    std::span<const Kind> promotions;  ///< What a pawn may become.

    SquareSet occupied() const { return own | enemy; }
};

}  // namespace chess
