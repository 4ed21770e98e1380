#pragma once

#include <map>
#include <set>
#include <vector>

#include "server/domain/names.hpp"
#include "server/domain/situation.hpp"
#include "server/service/session.hpp"

namespace chess::server {

/// The players who are connected or have unfinished games. Nobody else is in memory, or holds a name.
class Roster {
public:
    explicit Roster(const Scheduler& scheduler) : scheduler_(scheduler) {}

    /// Attaches the session, and returns the player as others will see them.
    PlayerInfo connect(const PlayerInfo& player, Session& session);
    void disconnect(Session& session);

    void add_game(const PlayerInfo& player, const GameCode& game);
    void remove_game(const PlayerId& player, const GameCode& game);

    const std::vector<Session*>& sessions_of(const PlayerId& player) const { return find(player).sessions; }
    const std::set<GameCode>& games_of(const PlayerId& player) const { return find(player).games; }

    Attendance attendance_of(const PlayerId& player) const;

private:
    struct Member {
        std::string name;
        std::vector<Session*> sessions;
        std::set<GameCode> games;
        Instant last_seen;
    };
    using Members = std::map<PlayerId, Member>;

    const Member& find(const PlayerId& player) const;
    Member& enrol(const PlayerId& player, const std::string& name);
    void drop_if_idle(Members::iterator member);

    const Scheduler& scheduler_;
    Members members_;
    Names names_;
    Member nobody_;
};

}  // namespace chess::server
