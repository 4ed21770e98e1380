#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Lists the server's tournaments, the unfinished ones first.
void show_tournaments(Context& context);

}  // namespace chess::client
