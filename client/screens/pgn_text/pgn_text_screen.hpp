#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds `pgn`, which shows a game as text to copy, for a client that cannot save it.
void add_pgn_text(Features& features);

}  // namespace chess::client
