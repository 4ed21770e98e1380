#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "server/storage/postgres/lead/lead_lock.hpp"

namespace chess::server {

/// What a leader may believe of its lead, from how the database has answered it and when.
///
/// A database that turns it away is down for the standbys too, so it keeps its players however long that lasts. One
/// that is silent may be serving a successor, for whom those players would wait in vain.
class LeadTenure {
public:
    enum class Verdict : std::uint8_t {
        sure,
        in_doubt,
        replaced,
        presumed_replaced,  ///< The database has been silent for longer than a standby needs.
    };

    /// Well within the lease, so that two servers are never sure at once.
    static constexpr std::chrono::seconds sure_for{2};
    static constexpr std::chrono::seconds longest_silence = LeadLock::lease + std::chrono::seconds(4);

    /// A failure that takes longer is a wait that ran out, and no answer.
    static constexpr std::chrono::seconds slowest_refusal{1};
    static constexpr std::chrono::seconds longest_stall{3};

    explicit LeadTenure(Instant taken) : confirmed_(taken), heard_(taken) {}

    void on_answer(const LeadLock::Finding& finding, Instant asked) {
        is_replaced_ = is_replaced_ || finding.standing == LeadLock::Standing::replaced;
        has_standby_ = finding.has_standby;
        heard_ = asked;
        confirmed_ = finding.standing == LeadLock::Standing::held ? std::optional(asked) : std::nullopt;
    }

    void on_failure(Instant asked, Instant now) {
        confirmed_.reset();
        if (now - asked <= slowest_refusal) heard_ = now;
    }

    /// The loop is running. Before its first pulse it is loading games, which may take any time.
    void on_pulse(Instant now) { pulse_ = now; }

    /// A server whose loop hangs lets its lease run out, as a frozen one does.
    bool is_worth_renewing(Instant now) const { return !pulse_ || now - *pulse_ < longest_stall; }

    Verdict verdict(Instant now) const {
        if (is_replaced_) return Verdict::replaced;
        if (confirmed_ && now - *confirmed_ < sure_for) return Verdict::sure;
        return has_standby_ && now - heard_ >= longest_silence ? Verdict::presumed_replaced : Verdict::in_doubt;
    }

private:
    std::optional<Instant> confirmed_;
    Instant heard_;
    std::optional<Instant> pulse_;
    bool has_standby_ = false;
    bool is_replaced_ = false;
};

}  // namespace chess::server
