#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the view for a room: a tournament's standings beside its pairings, turning their pages by themselves.
void add_projector(CommandTable& commands);

}  // namespace chess::client
