#pragma once

#include "server/service/games/game_access.hpp"

namespace chess::server {

/// Answers the requests that open, play or watch a game. It says who is asking, and the game's actor does the rest.
class GameRequests {
public:
    GameRequests(Random& random, const Limits& limits, const ActivePlayers& players, GameBroadcaster& broadcaster,
                 ActiveGames& games, GameAccess& access)
        : random_(random),
          limits_(limits),
          players_(players),
          broadcaster_(broadcaster),
          games_(games),
          access_(access) {}

    void handle(const proto::Create& request, const Call<proto::CreateReply>& call);
    void handle(const proto::Join& request, const Call<proto::JoinReply>& call);
    void handle(const proto::Watch& request, const Call<>& call);
    void handle(const proto::Unwatch& request, const Call<>& call);
    void handle(const proto::PlayMove& request, const Call<>& call);
    void handle(const proto::Resign& request, const Call<>& call);
    void handle(const proto::Abort& request, const Call<>& call);
    void handle(const proto::Offer& request, const Call<>& call);
    void handle(const proto::Accept& request, const Call<>& call);
    void handle(const proto::Decline& request, const Call<>& call);
    void handle(const proto::Claim& request, const Call<>& call);
    void handle(const proto::GoBerserk& request, const Call<>& call);

private:
    Random& random_;
    const Limits& limits_;
    const ActivePlayers& players_;
    GameBroadcaster& broadcaster_;
    ActiveGames& games_;
    GameAccess& access_;
};

}  // namespace chess::server
