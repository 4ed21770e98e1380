#pragma once

#include "server/doors/lichess/api_call.hpp"

namespace chess::server::lichess {

/// For anyone who has its code. It is PGN, unless the request accepts JSON.
void export_game(ApiCall& call);

/// For its owner alone. It goes no faster than the client reads, or than a session may ask.
void export_history(ApiCall& call);

}  // namespace chess::server::lichess
