#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the saving of a tournament's files. A visitor, who can save nothing, is shown them to copy.
void add_tournament_exports(CommandTable& commands);

}  // namespace chess::client
