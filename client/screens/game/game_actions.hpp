#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the game's screen, and all that a player does in a game besides moving: resigning, aborting, offers and claims.
void add_game(Features& features);

}  // namespace chess::client
