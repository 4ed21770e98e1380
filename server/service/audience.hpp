#pragma once

#include <cstddef>
#include <map>
#include <set>

#include "server/domain/match.hpp"
#include "server/service/roster.hpp"

namespace chess::server {

/// Who hears about each game: every connection of its players, and its spectators.
class Audience {
public:
    explicit Audience(const Roster& roster) : roster_(roster) {}

    void add_spectator(const GameCode& game, Session& session);
    void remove_spectator(const GameCode& game, Session& session);
    void remove_spectators(const GameCode& game);
    /// Returns the games that it was watching.
    std::set<GameCode> remove_everywhere(Session& session);
    bool is_watching(const GameCode& game, Session& session) const;
    bool is_watched(const GameCode& game) const { return spectators_.contains(game); }
    std::size_t games_watched_by(Session& session) const;

    std::vector<Session*> players_of(const Match& match) const;

    /// Without any who are its players.
    std::vector<Session*> spectators_of(const Match& match) const;

    /// Encodes once, and sends to the players first. Nobody gets it twice.
    void tell(const Match& match, const proto::Notice& notice) const;

private:
    const Roster& roster_;
    std::map<GameCode, std::set<Session*>> spectators_;
    std::map<Session*, std::set<GameCode>> watched_;
};

}  // namespace chess::server
