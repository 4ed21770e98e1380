#pragma once

#include "server/domain/analysis/fair_play.hpp"
#include "server/service/games/active_games.hpp"

namespace chess::server {

/// Says what help from an engine a player must go without, as their games stand now.
class FairPlayWatch {
public:
    FairPlayWatch(const ActivePlayers& players, ActiveGames& games) : players_(players), games_(games) {}

    FairPlay for_player_of(const AnyCall& call) const {
        const PlayerId& player = call.session().player().id;
        FairPlay rules;
        for (const GameCode& game : players_.games_of(player)) {
            if (const GameActor* actor = games_.find(game)) rules.protect(actor->match(), player);
        }
        return rules;
    }

private:
    const ActivePlayers& players_;
    ActiveGames& games_;
};

}  // namespace chess::server
