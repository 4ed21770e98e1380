#pragma once

#include <optional>
#include <set>

#include "server/domain/match/match.hpp"
#include "server/service/accounts/active_players.hpp"

namespace chess::server {

/// Finds the moves that have reached the server and not yet their game, because they wait in a session. It is asked
/// only when time is about to decide something, so an ordinary move pays nothing for it.
class WaitingMoves {
public:
    explicit WaitingMoves(const ActivePlayers& players) : players_(players) {}

    /// The session has requests waiting and no player yet, so it may turn out to be anybody's.
    void add_stranger(const Session& session) { strangers_.insert(&session); }
    void on_closed(const Session& session) { strangers_.erase(&session); }

    /// The arrival of the first that may be from the side to move.
    std::optional<Instant> earliest_in(const Match& match);

private:
    const ActivePlayers& players_;
    std::set<const Session*> strangers_;
};

}  // namespace chess::server
