#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// The commands that lead to a game, online or off, with the options as they stand.
void add_ways_to_play(CommandTable& commands);

}  // namespace chess::client
