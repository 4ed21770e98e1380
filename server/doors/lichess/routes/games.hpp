#pragma once

#include "server/doors/lichess/api_call.hpp"

namespace chess::server::lichess {

/// With `offeringDraw`, the offer comes first, and the move only if that has not ended the game. A move that is refused
/// offers nothing.
void play_move(ApiCall& call);

void write_in_chat(ApiCall& call);
void read_chat(ApiCall& call);
void abort_game(ApiCall& call);
void resign_game(ApiCall& call);

/// "yes" accepts the opponent's offer or else makes one, and "no" declines it.
void handle_draw(ApiCall& call);
void handle_takeback(ApiCall& call);

void claim_victory(ApiCall& call);
void claim_draw(ApiCall& call);
void go_berserk(ApiCall& call);

}  // namespace chess::server::lichess
