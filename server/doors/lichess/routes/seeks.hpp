#pragma once

#include "server/doors/lichess/api_call.hpp"

namespace chess::server::lichess {

/// One with a clock lasts as long as its stream. One by correspondence must outlast the call, so it is a listed
/// invitation, unless there is one already that it can take.
void seek_game(ApiCall& call);
bool is_in_real_time(Parameters& parameters);

}  // namespace chess::server::lichess
