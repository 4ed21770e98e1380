#pragma once

#include "server/service/accounts/active_players.hpp"
#include "server/service/core/throttle.hpp"

namespace chess::server {

/// What may be said, by whom and how often. Games and rooms share a player's allowance.
class ChatRules {
public:
    explicit ChatRules(const ActivePlayers& players) : players_(players) {}

    /// Counts the line against the caller, or says why they may not say it.
    std::optional<Refusal> admit(const std::string& line, const AnyCall& call);

private:
    const ActivePlayers& players_;
    Throttle<PlayerId> throttle_{5, std::chrono::seconds(10)};
};

}  // namespace chess::server
