#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/chess/move_request.hpp"

namespace chess {

/// Reads "e2e4" or "e7e8q", in small letters. Whether the move is legal is for `resolve` to say.
std::optional<MoveRequest> parse_uci(std::string_view text);

std::string to_uci(const MoveRequest& request);
std::string to_uci(Move move, Variant variant);

}  // namespace chess
