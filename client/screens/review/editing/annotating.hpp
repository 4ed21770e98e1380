#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// The commands that change a game under review: comments, marks, variations and tags, and undoing those.
void add_annotating_commands(CommandTable& commands);

}  // namespace chess::client
