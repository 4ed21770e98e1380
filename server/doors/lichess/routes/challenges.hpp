#pragma once

#include "server/doors/lichess/api_call.hpp"

namespace chess::server::lichess {

void list_challenges(ApiCall& call);
void challenge_computer(ApiCall& call);

/// One that is kept alive is answered with a stream, which says how it ended. Closing that withdraws it.
void challenge_player(ApiCall& call);
bool is_kept_alive(Parameters& parameters);

/// A person may also take the free seat of any invitation whose code they have.
void accept_challenge(ApiCall& call);
void decline_challenge(ApiCall& call);

/// It also aborts the game, until both sides have moved.
void cancel_challenge(ApiCall& call);

}  // namespace chess::server::lichess
