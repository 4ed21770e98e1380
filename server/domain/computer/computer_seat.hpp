#pragma once

#include <optional>
#include <string_view>

#include "common/engine/search/level.hpp"
#include "server/domain/match/match.hpp"

// The server's computer as a player. Each level is one, with an id that no other player can be given. It exists only in
// the seats of games: it has no record, no token and no connection.
namespace chess::server {

/// Games are stored with its id, so that must never change.
PlayerInfo computer_at(Level level);

bool is_computer(const PlayerId& player);

/// Neither the computer nor a bot, as which the offline computer comes.
inline bool is_person(const PlayerInfo& player) {
    return !player.bot && !is_computer(player.id);
}

/// Whether a reader could take the name for that of a level.
bool looks_like_computer(std::string_view name);

struct ComputerSeat {
    Color color = Color::white;
    Level level;
    PlayerId opponent;
};

/// Nothing in a game between others.
std::optional<ComputerSeat> computer_in(const Match& match);

/// Whether the game is under way, and the next move is the computer's.
bool is_computers_turn(const Match& match);

}  // namespace chess::server
