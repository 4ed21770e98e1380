#pragma once

#include <map>

#include "server/domain/match/match.hpp"
#include "server/service/lobby/lobby.hpp"

namespace chess::server {

/// Keeps the public games in the lobby: an invitation among the seeks, and a game in progress among the games. A
/// challenge is for one player, and so is listed only once it has begun.
class GameListings {
public:
    explicit GameListings(Lobby& lobby) : lobby_(lobby) {}

    /// Lists the game as it is now, or no longer.
    void update(const Match& match, bool is_live);

    bool contains(const GameCode& game) const { return entries_.contains(game); }

private:
    Lobby& lobby_;
    std::map<GameCode, proto::EntryNumber> entries_;
};

}  // namespace chess::server
