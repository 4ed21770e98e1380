#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/chess/position.hpp"

namespace chess {

struct FenError {
    std::string message;  ///< A sentence that names the cause.
};

/// Reads FEN, X-FEN or Shredder-FEN. The move counters may be missing, and an unusable en passant square is dropped.
/// A position to which the rules cannot be applied is refused.
Result<Position, FenError> parse_fen(std::string_view fen, Variant variant = Variant::standard,
                                     const PieceSet& pieces = orthodox_pieces());

/// Writes X-FEN, with an en passant square only if the capture is legal.
std::string to_fen(const Position& position);

}  // namespace chess
