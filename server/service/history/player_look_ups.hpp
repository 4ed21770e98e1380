#pragma once

#include "server/service/games/active_games.hpp"

namespace chess::server {

/// In the categories that the client can show.
std::vector<proto::Standing> standings_of(const PlayerId& player, ClientAbilities abilities, WallTime now,
                                          const Records& records);

/// Says of many players at once whether they are online or playing, and how they are rated.
class PlayerLookUps {
public:
    PlayerLookUps(Store& store, const ActivePlayers& players, ActiveGames& games)
        : store_(store), players_(players), games_(games) {}

    void handle(const proto::LookUpPlayers& request, const Call<proto::PlayerStatuses>& call);
    void handle(const proto::ListBots& request, const Call<proto::PlayerStatuses>& call);

private:
    /// A name, and who is online under it.
    struct Wanted {
        std::string name;
        std::optional<PlayerInfo> online;
    };

    void look_up(std::vector<Wanted> wanted, bool with_standings, const Call<proto::PlayerStatuses>& call);
    proto::PlayerStatus status_of(const proto::Profile& profile, const Session& asker) const;

    Store& store_;
    const ActivePlayers& players_;
    ActiveGames& games_;
};

}  // namespace chess::server
