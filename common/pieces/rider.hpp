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
    /// All that lies in two directions from a square. Either may be empty.
    struct Rays {
        SquareSet rising;   ///< Towards h8, so the nearest blocker is a set's first square.
        SquareSet falling;  ///< Towards a1, so it is the last.
    };

    SquareSet slide(Square from, SquareSet occupied) const;

    std::vector<BySquare<Rays>> pairs_;
    BySquare<SquareSet> first_steps_;        ///< If its own side holds these, it has no move.
    BySquare<BySquare<SquareSet>> between_;  ///< By target and source: what must be empty for an attack.
};

}  // namespace chess
