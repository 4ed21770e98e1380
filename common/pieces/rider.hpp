#pragma once

#include <vector>

#include "common/pieces/piece.hpp"
#include "common/pieces/steps.hpp"

namespace chess {

/// A piece that repeats a step until it meets another piece or the edge. The steps need not be symmetric, but none
/// may be a multiple of another.
class Rider : public Piece {
public:
    SquareSet attacks(Square from, SquareSet occupied) const final;
    void add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const override;
    bool threatens(SquareSet origins, Square target, SquareSet occupied) const final;
    SquareSet sensitive_squares(SquareSet origins, Square target, SquareSet occupied) const final;

protected:
    Rider(Color color, const Steps& steps, const Traits& traits = {});

private:
    /// From each square, all that lies in one direction.
    using Rays = BySquare<SquareSet>;

    std::vector<Rays> rising_;     ///< Directions towards h8, in which the nearest blocker is a set's first square.
    std::vector<Rays> falling_;    ///< Directions towards a1, in which it is the last.
    BySquare<SquareSet> sources_;  ///< By target: from where it attacks on an empty board.
    BySquare<BySquare<SquareSet>> between_;  ///< By target and source: what must be empty for that.
};

}  // namespace chess
