#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "server/service/ports/log.hpp"
#include "server/storage/postgres/lead/lead_lock.hpp"
#include "server/storage/postgres/lead/lead_tenure.hpp"
#include "server/storage/postgres/lead/lead_thread.hpp"

namespace chess::server {

/// A leader's part: renews the lease, on a thread of its own, until it is released or destroyed.
class LeadKeeper {
public:
    static constexpr Millis interval{500};
    static constexpr Millis interval_in_doubt{200};

    /// The lock has just been taken.
    LeadKeeper(std::unique_ptr<LeadLock> lock, Log& log);
    LeadKeeper(const LeadKeeper&) = delete;
    LeadKeeper& operator=(const LeadKeeper&) = delete;
    ~LeadKeeper() { release(); }

    std::int64_t epoch() const { return epoch_; }

    /// For the loop. Once it has asked, it must go on asking: see `LeadTenure::on_pulse`.
    LeadTenure::Verdict pulse();
    bool is_sure();

    /// Frees the lock for a successor.
    void release();

private:
    std::optional<Millis> renew_once();

    std::unique_ptr<LeadLock> lock_;
    std::int64_t epoch_ = lock_->epoch();
    Log& log_;
    std::mutex mutex_;
    LeadTenure tenure_;
    bool is_failing_ = false;  ///< The thread's. It keeps an outage to one line in the log.
    std::optional<LeadThread> thread_{std::in_place, [this] { return renew_once(); }};
};

}  // namespace chess::server
