#pragma once

#include <string>
#include <vector>

#include "common/chess/game.hpp"

namespace chess {

/// Standard algebraic notation for a move that is legal in the position. `read_move` reads it back. Any move that
/// ends the game with a winner is marked as mate is.
std::string to_san(const Position& position, Move move);

/// The quick way for a move in well-formed SAN, other than castling or a drop. Nothing for all else, which `read_move`
/// may still understand or explain.
std::optional<Move> read_plain_san(const Position& position, std::string_view san);

/// "12. e4" for White's move in that position, and "12... e5" for Black's.
std::string numbered(const Position& position, std::string_view san);

/// Every move of the game.
std::vector<std::string> san_moves(const Game& game);

}  // namespace chess
