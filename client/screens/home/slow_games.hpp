#pragma once

#include <string>

#include "client/core/context.hpp"
#include "client/widgets/menu.hpp"

namespace chess::client {

/// A row that opens one of the player's unfinished games.
MenuItem row_for(Context& context, const MyGames::Entry& game);

/// Such as "your move in 2 of 5", of the correspondence games.
std::string slow_games_text(const MyGames& mine);

/// Adds the list of correspondence games, and the way from one to the next.
void add_slow_games(CommandTable& commands);

}  // namespace chess::client
