#pragma once

#include <concepts>
#include <string>

#include "server/service/core/throttle.hpp"
#include "server/service/games/active_games.hpp"
#include "server/service/games/other_players.hpp"
#include "server/service/variants/offered_variants.hpp"

namespace chess::server {

/// Offline, the computer is the client's, and the server's engines are for analysis alone.
inline bool has_computer(const Engines& engines, const Limits& limits) {
    return engines.count() > 0 && !limits.offline;
}

/// How a request gets at a game, under the limits on wrong codes and on unfinished games. Each function refuses the
/// call itself if the game cannot be had or its client cannot show it, or there is no room for another.
class GameAccess {
public:
    GameAccess(const Ports& ports, const Limits& limits, const OfferedVariants& variants, const ActivePlayers& players,
               const GameBroadcaster& broadcaster, ActiveGames& games)
        : store_(ports.store),
          engines_(ports.engines),
          limits_(limits),
          variants_(variants),
          players_(players),
          broadcaster_(broadcaster),
          games_(games),
          others_(ports.store, players) {}

    template <std::invocable<GameActor&> Action>
    void with_game(const GameCode& game, const AnyCall& call, Action action) {
        if (!may_try(game, call)) return;
        GameActor* actor = games_.find(game);  // Spares every move a copy of the action.
        if (actor == nullptr) return load(game, call, std::move(action));
        if (check_can_show(call, GameKind::of(actor->match().terms()))) action(*actor);
    }

    /// Answers the call with what comes of the command.
    void submit(const GameCode& game, Command command, const Call<>& call);

    /// The same for offering or accepting a rematch, which needs room, and an opponent who can and may play.
    void submit_rematch(const GameCode& game, const Command& command, const Call<>& call);

    /// The variant in which a request wants a new game, or null if it has been refused.
    const Variant* variant_for(const auto& request, const AnyCall& call) const {
        const Variant* variant = variants_.find_or_refuse(request.variant, call);
        return variant != nullptr && check_can_show(call, GameKind::asked_for(request)) ? variant : nullptr;
    }

    /// For a new game. Invitations take no room from it on the server, since the oldest give way.
    bool check_room_for_game(const AnyCall& call) const { return check_room(call, tag_of(call.session().origin())); }

    /// For a new game that counts against that address. It needs an engine too, and has tighter limits.
    bool check_room_against_computer(const AnyCall& call, const std::optional<AddressTag>& address) const;

    /// For joining a game, which only the player has one more of.
    bool check_room_for_player(const AnyCall& call) const;

    const OfferedVariants& variants() const { return variants_; }
    const OtherPlayers& others() const { return others_; }

private:
    void submit_unless_shut_out(const PlayerId& opponent, const GameCode& game, const Command& command,
                                const Call<>& call);
    bool check_room(const AnyCall& call, const std::optional<AddressTag>& address) const;
    bool may_try(const GameCode& game, const AnyCall& call) const;
    bool knows_code(Session& session, const GameCode& game) const;
    void load(const GameCode& game, const AnyCall& call, std::function<void(GameActor&)> action);

    Store& store_;
    const Engines& engines_;
    const Limits& limits_;
    const OfferedVariants& variants_;
    const ActivePlayers& players_;
    const GameBroadcaster& broadcaster_;
    ActiveGames& games_;
    OtherPlayers others_;
    Throttle<std::string> wrong_codes_{30, std::chrono::minutes(1)};  ///< By address, trusted or not.
};

}  // namespace chess::server
