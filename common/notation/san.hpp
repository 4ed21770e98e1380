#pragma once

#include <string>
#include <vector>

#include "common/chess/game.hpp"

namespace chess {

/// Standard algebraic notation for a move that is legal in the position. `read_move` reads it back.
std::string to_san(const Position& position, Move move);

/// Every move of the game.
std::vector<std::string> san_moves(const Game& game);

}  // namespace chess
