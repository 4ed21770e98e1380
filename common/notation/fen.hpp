#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/chess/position.hpp"

namespace chess {

struct FenError {
    std::string message;  ///< A sentence that names the cause.
    std::string cause;    ///< That alone, as a phrase.
};

/// Reads FEN, X-FEN or Shredder-FEN. The move counters may be missing, and an unusable en passant square is dropped.
/// A position to which the rules cannot be applied is refused.
/// Where the variant has them, pockets follow the board in brackets or as a ninth rank, and checks are those still
/// needed, as "3+3" before the counters, or those given, as "+0+0" after them. Both may be missing.
Result<Position, FenError> parse_fen(std::string_view fen, const Variant& variant = Variant::standard);

/// The same with other pieces than the variant's own.
Result<Position, FenError> parse_fen(std::string_view fen, const Variant& variant, const PieceSet& pieces);

/// Writes X-FEN, with an en passant square only if the capture is legal, pockets in brackets, and checks needed.
std::string to_fen(const Position& position);

}  // namespace chess
