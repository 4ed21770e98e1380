#pragma once

#include "server/service/core/throttle.hpp"
#include "server/service/games/game_access.hpp"

namespace chess::server {

/// Challenges by name. Each is a stored game with a seat kept free; this finds its player and tells them of it.
class Challenges {
public:
    static constexpr std::size_t most_waiting_for_one = 20;

    Challenges(const Ports& ports, const ActivePlayers& players, ActiveGames& games, GameAccess& access)
        : ports_(ports), players_(players), games_(games), access_(access) {}

    void handle(const proto::Challenge& request, const Call<proto::CreateReply>& call);
    void handle(const proto::DeclineChallenge& request, const Call<>& call);

    /// A game has been opened or recovered, or has started or ended.
    void on_status(const Match& match);

    /// Those for the session's player, but for any from someone whom they have blocked since.
    std::vector<proto::Challenged> waiting_for(const Session& session) const;
    void brief(Session& session) const;

    /// Ends the invitations and challenges that are from the player or for them.
    void withdraw_all(const PlayerId& player);

private:
    void tell(const PlayerId& player, const proto::Challenged& challenge) const;
    void issue_to(const PlayerInfo& challenged, const proto::Challenge& request, const Variant& variant,
                  const Call<proto::CreateReply>& call);
    std::optional<Refusal> objection_to(const PlayerInfo& challenged, const proto::Challenge& request,
                                        const Session& challenger) const;

    const Ports& ports_;
    const ActivePlayers& players_;
    ActiveGames& games_;
    GameAccess& access_;
    std::multimap<PlayerId, proto::Challenged> waiting_;
    Throttle<PlayerId> throttle_{10, std::chrono::minutes(1)};
};

}  // namespace chess::server
