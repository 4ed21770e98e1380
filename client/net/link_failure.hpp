#pragma once

#include <cstdint>
#include <string>

#include "proto/core/address.hpp"

namespace chess::client {

using proto::Address;

enum class LinkFailure : std::uint8_t { unknown_host, refused, unreachable, no_answer, not_a_chess_server, lost };

/// What went wrong and its likely causes, for the player.
std::string explain(LinkFailure failure, const Address& address);

}  // namespace chess::client
