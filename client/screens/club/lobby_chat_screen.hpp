#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Goes to the lobby's chat. The screen from which the player chose it may stay behind, if it has no room of its own.
void show_lobby_chat(Context& context, bool keeps_screens);

void add_lobby_chat_commands(CommandTable& commands);

}  // namespace chess::client
