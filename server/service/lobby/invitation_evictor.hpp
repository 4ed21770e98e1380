#pragma once

#include <memory>

#include "server/service/games/active_games.hpp"

namespace chess::server {

/// Brings a server that has more games than its limit back to it, by aborting the oldest invitations. It acts once the
/// newer game is stored, so a request that is refused ends nothing. A game in progress is never ended.
class InvitationEvictor {
public:
    /// So many are ended at once. With so many games too many, the server takes no more until that is done.
    static constexpr std::ptrdiff_t largest_excess = 1024;

    InvitationEvictor(Scheduler& scheduler, const Limits& limits, ActiveGames& games);

    /// To be called when there may be more games. The work starts in a later turn of the loop.
    void check() { check_after(Millis::zero()); }

private:
    static constexpr std::chrono::seconds retry_interval{1};

    std::ptrdiff_t excess() const { return games_.tally().unfinished() - limits_.games; }
    void check_after(Millis delay);
    void evict();
    void on_answer(bool failed);

    Scheduler& scheduler_;
    const Limits& limits_;
    ActiveGames& games_;
    std::unique_ptr<Timer> timer_;
    bool is_busy_ = false;  ///< The timer is set, or answers are awaited.
    bool has_failed_ = false;
    std::size_t unanswered_ = 0;
};

}  // namespace chess::server
