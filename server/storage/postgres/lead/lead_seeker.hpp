#pragma once

#include <atomic>
#include <functional>

#include "server/service/ports/log.hpp"
#include "server/service/ports/scheduler.hpp"
#include "server/storage/postgres/lead/lead_lock.hpp"
#include "server/storage/postgres/lead/lead_thread.hpp"

namespace chess::server {

/// A standby's part: tries for the lead, on a thread of its own, until it has it.
class LeadSeeker {
public:
    static constexpr Millis interval{100};

    /// When the database comes back, the leader has this long to take its lock again, and so keep its players.
    static constexpr std::chrono::seconds head_start{2};

    /// `on_taken` runs on the loop. If the database turns out to be unusable, that is thrown there instead.
    LeadSeeker(LeadLock& lock, Scheduler& loop, Log& log, std::function<void()> on_taken);
    LeadSeeker(const LeadSeeker&) = delete;
    LeadSeeker& operator=(const LeadSeeker&) = delete;

    /// Unless it has taken the lead, the lock is of no more use.
    ~LeadSeeker();

    /// Whether the database answered its last try.
    bool is_in_touch() const { return is_in_touch_; }

private:
    std::optional<Millis> try_once();
    bool leaves_it_to_the_leader();
    Millis on_failure(const std::exception& cause);

    LeadLock& lock_;
    Scheduler& loop_;
    Log& log_;
    std::function<void()> on_taken_;
    std::atomic<bool> is_in_touch_ = true;
    std::atomic<bool> has_taken_ = false;
    Instant head_start_ends_;  ///< The thread's.
    LeadThread thread_{[this] { return try_once(); }};
};

}  // namespace chess::server
