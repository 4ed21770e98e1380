#pragma once

#include "client/controller/context.hpp"

// The ways to a board and back, which menus, commands and command-line options share.
namespace chess::client {

void seek_opponent(Context& context);
void cancel_seek(Context& context);
void create_game(Context& context);
void leave_table(Context& context);

}  // namespace chess::client
