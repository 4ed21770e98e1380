#pragma once

#include <optional>

#include "common/chess/position.hpp"

// Which moves are legal. Each function needs one king a side.
namespace chess {

bool is_attacked(const Position& position, Square target, Color by);

/// Whether the side to move is in check.
bool in_check(const Position& position);

/// What the pieces on `origins` offer the side to move, without regard to check.
MoveList offered_moves(const Position& position, SquareSet origins = SquareSet::all());

MoveList legal_moves(const Position& position);
bool has_legal_move(const Position& position);

/// Whether a move that is offered leaves the mover's king safe.
bool is_safe(const Position& position, Move move);

/// The en passant square, if a capture there is legal. Only then does it count in FEN and in repetitions.
std::optional<Square> en_passant_square(const Position& position);

}  // namespace chess
