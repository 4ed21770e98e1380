#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/chess/move_request.hpp"

namespace chess::client {

/// A move to be made the moment that the turn comes. It is kept as text, since what it means depends on the reply.
struct Premove {
    std::string text;
    SquareSet squares;  ///< To mark on the board.

    /// Nothing if it is not legal there. A move typed as a capture is played only if it is one.
    std::optional<Move> in(const Position& position) const;
};

/// What the piece on the square might be able to do next turn: its moves with nothing in its way, or with just
/// what it needs to hop over.
std::vector<Move> conceivable_moves(const Position& position, Square from);

/// The same for a piece in its side's pocket. An enemy piece may have left its square by then.
std::vector<Move> conceivable_drops(const Position& position, const Piece& piece);

/// Nothing if no piece of that side could conceivably do what the text says.
std::optional<Premove> typed_premove(const Position& position, Color side, const std::string& typed);

}  // namespace chess::client
