#pragma once

#include "server/doors/lichess/api_call.hpp"

namespace chess::server::lichess {

/// The player's challenges, and the starts and ends of their games, beginning with those that there are.
void stream_events(ApiCall& call);

}  // namespace chess::server::lichess
