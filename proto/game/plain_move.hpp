#pragma once

#include <optional>
#include <string_view>

#include "proto/codec.hpp"

namespace chess::proto {

/// Reads a `move` that is spelled just as `encode` spells one, with no escapes and no id but a number. Nearly all of a
/// busy server's requests are, and the JSON library takes ten times as long over them. Gives nothing for any other
/// line, which is then for the library to read or refuse.
std::optional<DecodedRequest> read_plain_move(std::string_view line);

}  // namespace chess::proto
