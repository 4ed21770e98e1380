#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "proto/messages.hpp"

namespace chess::server {

/// How a friend can get to a server that listens on that address, or on all, as far as this machine can tell.
proto::Invite reach_of(const std::optional<std::string>& bound_to, std::uint16_t port);

}  // namespace chess::server
