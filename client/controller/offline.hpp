#pragma once

#include "client/controller/context.hpp"

// The ways to the private server and back.

namespace chess::client {

/// Returns false, and tells the player, if a clock is running for them online.
bool move_to(Context& context, Venue venue);

/// With the time, variant and colour of the home screen.
void play_computer(Context& context, Level level);
void play_at_one_keyboard(Context& context);

/// Against the computer, as the side to move.
void play_on_from(Context& context, const Position& position);

/// Takes the bot that is on offer to a player who is waiting, or else the computer.
void play_bot(Context& context);

}  // namespace chess::client
