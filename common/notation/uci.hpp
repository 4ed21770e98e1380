#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/chess/move_request.hpp"

namespace chess {

/// Reads "e2e4", "e7e8q" or "N@f3", in just that letter case. Whether the move is legal is for `resolve` to say.
std::optional<MoveRequest> parse_uci(std::string_view text);

std::string to_uci(const MoveRequest& request);
std::string to_uci(Move move, const Variant& variant);

}  // namespace chess
