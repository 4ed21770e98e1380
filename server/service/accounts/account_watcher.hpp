#pragma once

#include "server/service/accounts/active_players.hpp"
#include "server/service/ports/ports.hpp"

namespace chess::server {

/// Keeps those who are connected in line with the records, which the operator's commands change from another process.
class AccountWatcher {
public:
    /// `on_gone` is told of a player who has been banned or deleted.
    AccountWatcher(const Ports& ports, ActivePlayers& players, std::function<void(const PlayerId&)> on_gone);

    /// Reads the player's record again, and puts out each connection that is banned or whose token is revoked.
    void review(const PlayerId& player);

    /// A rated game of theirs has ended.
    void refresh_ratings(const PlayerId& player);

private:
    static constexpr std::chrono::seconds interval{1};

    void look_for_changes();
    void look_again_later();

    const Ports& ports_;
    ActivePlayers& players_;
    std::function<void(const PlayerId&)> on_gone_;
    std::int64_t latest_change_ = 0;
    std::unique_ptr<Timer> timer_;
};

}  // namespace chess::server
