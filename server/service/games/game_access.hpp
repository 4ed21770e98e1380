#pragma once

#include <concepts>
#include <string>

#include "server/service/core/throttle.hpp"
#include "server/service/games/active_games.hpp"

namespace chess::server {

/// How a request gets at a game, under the limits on wrong codes and on unfinished games. Each function refuses the
/// call itself if the game cannot be had, or there is no room for another.
class GameAccess {
public:
    GameAccess(const Limits& limits, const ActivePlayers& players, const GameBroadcaster& broadcaster,
               ActiveGames& games)
        : limits_(limits), players_(players), broadcaster_(broadcaster), games_(games) {}

    template <std::invocable<GameActor&> Action>
    void with_game(const GameCode& game, const AnyCall& call, Action action) {
        if (!may_try(game, call)) return;
        if (GameActor* actor = games_.find(game)) return action(*actor);  // Spares every move a copy of the action.
        load(game, call, std::move(action));
    }

    /// Answers the call with what comes of the command.
    void submit(const GameCode& game, Command command, const Call<>& call);
    bool check_room_for_game(const AnyCall& call) const;

private:
    bool may_try(const GameCode& game, const AnyCall& call) const;
    bool knows_code(Session& session, const GameCode& game) const;
    void load(const GameCode& game, const AnyCall& call, std::function<void(GameActor&)> action);

    const Limits& limits_;
    const ActivePlayers& players_;
    const GameBroadcaster& broadcaster_;
    ActiveGames& games_;
    Throttle<std::string> wrong_codes_{30, std::chrono::minutes(1)};  ///< By address, trusted or not.
};

}  // namespace chess::server
