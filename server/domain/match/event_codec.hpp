#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/domain/match/events.hpp"

namespace chess::server {

/// A change as it is stored: one JSON object.
std::string encode_change(const Change& change);
std::optional<Change> decode_change(std::string_view body);

}  // namespace chess::server
