#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the live lists of seeks, games and players.
void add_lobby(Features& features);

}  // namespace chess::client
