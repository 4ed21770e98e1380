#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// The command that opens a PGN file, and those of the list of its games.
void add_file_commands(CommandTable& commands);

/// Lets other screens list some games of a collection.
void add_game_lists(Features& features);

}  // namespace chess::client
