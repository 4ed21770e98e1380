#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the list of tournaments, the screen of one, and all that players and organisers do there.
void add_tournaments(Features& features);

}  // namespace chess::client
