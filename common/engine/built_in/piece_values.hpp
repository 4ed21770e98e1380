#pragma once

#include <array>

#include "common/pieces/piece_set.hpp"

namespace chess {

/// What each kind of piece is worth, in centipawns, judged by its mobility alone: how many squares it goes to and
/// attacks on a board that is a third full. That makes a pawn about 80, a knight 300 and a rook 500.
class PieceValues {
public:
    explicit PieceValues(const PieceSet& pieces);

    /// A king that must be kept is worth nothing, since it is never traded.
    int of(Kind kind) const { return by_kind_[kind.index()]; }

private:
    std::array<int, Kind::count> by_kind_{};
};

}  // namespace chess
