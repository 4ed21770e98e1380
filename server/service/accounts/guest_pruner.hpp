#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>

#include "server/service/accounts/active_players.hpp"
#include "server/service/ports/ports.hpp"

namespace chess::server {

/// Keeps the stored guests to their limit, by dropping those who never played and have been away longest. Nobody is
/// dropped who is connected, has an unfinished game or a result, or is banned.
///
/// It looks a minute after a guest has come or gone, and writes in small commits, one at a time, so that no move waits
/// long behind it. What the store fails to do is left for the next look.
class GuestPruner {
public:
    GuestPruner(const Ports& ports, const Limits& limits, const ActivePlayers& players);

    /// The player has come back, or has left. An account is ignored.
    void on_seen(const PlayerInfo& player);

    /// There may be more guests.
    void check_soon();

private:
    static constexpr std::chrono::minutes interval{1};
    static constexpr std::size_t most_per_commit = 100;
    static constexpr std::int64_t most_per_look = 20'000;

    /// `then` is called whether or not they could be stored.
    void store_sightings(const std::function<void()>& then);
    void look();
    void drop_some();
    void finish();

    const Ports& ports_;
    const Limits& limits_;
    const ActivePlayers& players_;
    std::unique_ptr<Timer> timer_;
    std::map<PlayerId, WallTime> sightings_;  ///< Not yet stored: fewer than `most_per_commit`.
    std::deque<IdleGuest> candidates_;
    std::int64_t to_drop_ = 0;
    bool is_busy_ = false;  ///< The timer is set, or a look is under way.
    bool is_due_ = false;   ///< Something has happened since the last look began.
};

}  // namespace chess::server
