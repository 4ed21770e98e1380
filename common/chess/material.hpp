#pragma once

#include "common/chess/position.hpp"

namespace chess {

/// False when no series of moves lets the side's material give mate.
bool can_mate(const Position& position, Color color);

/// The worth of the side's pieces, in pawns.
int material(const Position& position, Color color);

}  // namespace chess
