#pragma once

#include "server/domain/match/match.hpp"
#include "server/domain/tournaments/commands.hpp"

// Between a tournament's boards and the games that are played on them.
namespace chess::server::tournaments {

proto::TournamentGame place_of(const Tournament& tournament, BoardNumber number);

/// The terms of a board's game, but for its start.
Opened terms_of_game(const Tournament& tournament, BoardNumber number);

/// What a finished game means for its board. One that was aborted for want of a first move is a forfeit by the side to
/// move, and by the other too if nobody has moved and they are known to be away.
GameEnding ending_of(const Match& match, bool waiting_side_is_away);

}  // namespace chess::server::tournaments
