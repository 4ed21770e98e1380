#pragma once

#include "client/core/commands/commands.hpp"

namespace chess::client {

/// The keys and commands that belong to no folder of screens. They go in first, so that a screen's own win over them.
void add_core_commands(CommandTable& commands);

}  // namespace chess::client
