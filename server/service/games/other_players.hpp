#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/service/accounts/active_players.hpp"

namespace chess::server {

/// Nothing unless either has blocked the other. One who has been blocked is not told that this is the reason.
std::optional<Refusal> block_between(const Session& asker, const Session& other);

/// What a request needs to know of another player: from memory if they are online, and otherwise from the records.
/// Each function either goes on with `then`, perhaps in a later turn of the loop, or refuses the call itself.
class OtherPlayers {
public:
    OtherPlayers(Store& store, const ActivePlayers& players) : store_(store), players_(players) {}

    /// An account, or a guest who is online. Letter case does not matter.
    void with_named(const std::string& name, const AnyCall& call, std::function<void(const PlayerInfo&)> then) const;

    /// Goes on unless the caller has blocked that player, or that player the caller.
    void unless_blocked(const PlayerInfo& other, const AnyCall& call, std::function<void()> then) const;

private:
    Store& store_;
    const ActivePlayers& players_;
};

}  // namespace chess::server
