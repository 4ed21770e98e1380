#pragma once

#include <utility>
#include <vector>

#include "common/chess/position.hpp"

namespace chess {

/// One side of a game at one moment: what it has, and what it has taken.
class Player {
public:
    using Placed = PlacedPiece;

    Player(Color color, std::vector<Placed> pieces, std::vector<const Piece*> captured)
        : color_(color), pieces_(std::move(pieces)), captured_(std::move(captured)) {}

    Color color() const { return color_; }
    const std::vector<Placed>& pieces() const { return pieces_; }

    /// The enemy pieces that this side took, in that order.
    const std::vector<const Piece*>& captured() const { return captured_; }

private:
    Color color_;
    std::vector<Placed> pieces_;
    std::vector<const Piece*> captured_;
};

}  // namespace chess
