#pragma once

#include "server/doors/lichess/api_call.hpp"

namespace chess::server::lichess {

/// One of the player's games, in full and then as it changes, until it is over.
void stream_game(ApiCall& call);

}  // namespace chess::server::lichess
