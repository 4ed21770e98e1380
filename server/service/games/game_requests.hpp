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
    void handle(const proto::WatchPlayer& request, const Call<proto::CreateReply>& call);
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
    void take_seat(GameActor& actor, const Call<proto::JoinReply>& call);

    /// Refuses the call itself if its connection watches as many games as it may.
    bool check_room_to_watch(const AnyCall& call) const;

    /// The reply goes before the game's state.
    template <class Reply>
    void start_watching(const Match& match, const Call<Reply>& call, Reply reply);

    /// Of the player's listed games that the session can show, the one in which a move is likely soonest, or null.
    const Match* game_to_watch(const PlayerId& player, const Session& session) const;

    Random& random_;
    const Limits& limits_;
    const ActivePlayers& players_;
    GameBroadcaster& broadcaster_;
    ActiveGames& games_;
    GameAccess& access_;
};

}  // namespace chess::server
