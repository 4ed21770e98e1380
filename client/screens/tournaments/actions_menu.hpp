#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the menu of what can be done at a tournament just now, for those who do not know the keys.
void add_actions_menu(CommandTable& commands);

}  // namespace chess::client
