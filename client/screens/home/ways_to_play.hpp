#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// These take a code, or a link to a game on this server. They return false, and tell the player, if they could not
/// ask.
bool join_game(Context& context, const std::string& typed);
bool watch_game(Context& context, const std::string& typed);

/// The commands that lead to a game, online or off, with the options as they stand.
void add_ways_to_play(CommandTable& commands);

}  // namespace chess::client
