#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "common/chess/castling.hpp"

namespace chess {

/// One way of reading a typed move, before the position is consulted.
struct MovePattern {
    const Piece* piece = nullptr;  ///< Null if the origin is one square and no piece was named.
    SquareSet origins = SquareSet::all();
    Square to;
    std::optional<Kind> promotion;
};

/// What a typed move may mean. "bc3" has two readings: from the b-file, or with a bishop.
struct Readings {
    std::optional<Wing> castling;
    std::optional<MoveRequest> drop;
    std::vector<MovePattern> patterns;  ///< The one that the letter case favours comes first.
    bool case_decides = true;           ///< False when the text is all capitals, and so favours neither.
};

/// For all but UCI. Has no reading at all if the text is not a move. Pieces are those of the given side.
Readings read_patterns(std::string_view typed, const PieceSet& pieces, Color side);

}  // namespace chess
