#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// The command that takes the player from a review through their mistakes, and those of that screen.
void add_retry_commands(CommandTable& commands);

}  // namespace chess::client
