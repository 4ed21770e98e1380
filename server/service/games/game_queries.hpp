#pragma once

#include "server/service/lobby/challenges.hpp"

namespace chess::server {

/// Says how games stand to a session that asks, which is all that one on an errand learns of them.
class GameQueries {
public:
    GameQueries(const Scheduler& scheduler, const ActivePlayers& players, const GameBroadcaster& broadcaster,
                ActiveGames& games, GameAccess& access, const Challenges& challenges)
        : scheduler_(scheduler),
          players_(players),
          broadcaster_(broadcaster),
          games_(games),
          access_(access),
          challenges_(challenges) {}

    void handle(const proto::GetState& request, const Call<proto::StateReply>& call);
    void handle(const proto::GetOngoing& request, const Call<proto::Ongoing>& call);
    void handle(const proto::GetChat& request, const Call<proto::GameChat>& call);

private:
    const Scheduler& scheduler_;
    const ActivePlayers& players_;
    const GameBroadcaster& broadcaster_;
    ActiveGames& games_;
    GameAccess& access_;
    const Challenges& challenges_;
};

}  // namespace chess::server
