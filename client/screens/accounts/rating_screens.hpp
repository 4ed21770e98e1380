#pragma once

#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// Without a name it is the player's own, which also has the ways to log in and out.
void show_profile(Context& context, const std::string& name);
void close_profile(Context& context);

/// Without a kind of game, it goes by the game options.
void show_leaders(Context& context, const std::string& kind);

}  // namespace chess::client
