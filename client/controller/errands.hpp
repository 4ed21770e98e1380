#pragma once

#include "client/controller/context.hpp"

// The ways to a board and back, which menus, commands and command-line options share.
namespace chess::client {

void seek_opponent(Context& context);
void cancel_seek(Context& context);
void create_game(Context& context);
void challenge(Context& context, const std::string& name);

/// Returns false if there is none to answer.
bool answer_challenge(Context& context, bool accepts);
void leave_table(Context& context);
void leave_lobby(Context& context);

/// Leaves any board or list for something new. Returns false, and tells the player, if they are playing there.
bool clear_the_way(Context& context);

/// Asks for the full state of a game, as one of its players or as a spectator.
void ask_for_game(Context& context, const proto::GameCode& game, bool as_player);
void refresh_table(Context& context);

/// Returns false, and tells the player, if the text is not a time control.
bool choose_pace(Context& context, const std::string& text);

}  // namespace chess::client
