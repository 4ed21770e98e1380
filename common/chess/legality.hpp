#pragma once

#include <optional>

#include "common/chess/position.hpp"

// Which moves are legal, by the rules of the position's variant. It must have no flaw.
namespace chess {

bool is_attacked(const Position& position, Square target, Color by);

/// Whether the side to move is in check.
bool in_check(const Position& position);

/// What the pieces on `origins` offer the side to move, without regard to check or to the variant.
MoveList offered_moves(const Position& position, SquareSet origins = SquareSet::all());
void add_offered_moves(const Position& position, SquareSet origins, MoveList& moves);

/// Those whose `from()` is among `origins`. There are none after an ending by the variant's own rule.
MoveList legal_moves(const Position& position, SquareSet origins = SquareSet::all());
bool has_legal_move(const Position& position);

/// How the game has ended if no move is legal. Draws by material, repetition or fifty moves are `Game`'s.
std::optional<Outcome> ending_of(const Position& position);

/// The en passant square, if a capture there is legal. Only then does it count in FEN and in repetitions.
std::optional<Square> en_passant_square(const Position& position);

}  // namespace chess
