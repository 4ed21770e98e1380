#pragma once

#include "common/chess/position.hpp"

namespace chess {

/// False when no series of moves lets the side win, by the rules of the position's variant.
inline bool can_win(const Position& position, Color color) {
    return position.variant().can_win(position, color);
}

/// Standard chess's answer to that.
bool can_mate(const Position& position, Color color);

/// The worth of the side's pieces, those in its pocket included, in pawns.
int material(const Position& position, Color color);

}  // namespace chess
