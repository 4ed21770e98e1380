#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "common/base/enums.hpp"

namespace chess::proto {

/// What an API token may be used for. The names are Lichess's.
enum class Scope : std::uint8_t { challenge_read, challenge_write, board_play, bot_play };

constexpr auto values_of(Scope /*any*/) {
    return values_up_to<Scope::bot_play>();
}
constexpr std::string_view name_of(Scope scope) {
    return std::array{"challenge:read", "challenge:write", "board:play", "bot:play"}.at(
        static_cast<std::size_t>(scope));
}

/// The server gives them in the order above, each once.
using Scopes = std::vector<Scope>;

}  // namespace chess::proto
