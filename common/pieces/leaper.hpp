#pragma once

#include "common/pieces/piece.hpp"
#include "common/pieces/steps.hpp"

namespace chess {

/// A piece that attacks at fixed steps, whatever stands in between. The steps need not be symmetric.
class Leaper : public Piece {
public:
    SquareSet attacks(Square from, SquareSet /*occupied*/) const final { return targets_[from]; }
    void add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const override;
    bool threatens(SquareSet origins, Square target, SquareSet occupied) const final;
    SquareSet sensitive_squares(SquareSet origins, Square target, SquareSet occupied) const final;

protected:
    Leaper(Color color, const Steps& steps, const Traits& traits = {});

private:
    BySquare<SquareSet> targets_;
};

}  // namespace chess
