#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the list of the player's finished games, and the saving of them all.
void add_history(Features& features);

}  // namespace chess::client
