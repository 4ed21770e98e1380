#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the explorer: what was played from a position, in the open file or in the player's own games.
void add_explorer(Features& features);

}  // namespace chess::client
