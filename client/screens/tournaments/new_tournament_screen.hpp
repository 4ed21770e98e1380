#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Opens the organiser's form for a new tournament.
void show_new_tournament(Context& context);

void add_new_tournament_commands(CommandTable& commands);

}  // namespace chess::client
