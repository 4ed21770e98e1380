#include "server/storage/postgres/lead/lead_keeper.hpp"

#include <utility>

#include <fmt/format.h>

namespace chess::server {

LeadKeeper::LeadKeeper(std::unique_ptr<LeadLock> lock, Log& log)
    : lock_(std::move(lock)), log_(log), tenure_(std::chrono::steady_clock::now()) {}

bool LeadKeeper::is_sure() {
    const std::lock_guard guard(mutex_);
    return lock_ && tenure_.verdict(std::chrono::steady_clock::now()) == LeadTenure::Verdict::sure;
}

void LeadKeeper::release() {
    if (lock_) lock_->abandon();
    thread_.reset();
    lock_.reset();
}

LeadTenure::Verdict LeadKeeper::pulse() {
    const std::lock_guard guard(mutex_);
    const Instant now = std::chrono::steady_clock::now();
    tenure_.on_pulse(now);
    return tenure_.verdict(now);
}

std::optional<Millis> LeadKeeper::renew_once() {
    const Instant asked = std::chrono::steady_clock::now();
    if (const std::lock_guard guard(mutex_); !tenure_.is_worth_renewing(asked)) return interval_in_doubt;
    try {
        const LeadLock::Finding finding = lock_->renew();
        const bool is_held = finding.standing == LeadLock::Standing::held;
        if (is_held && std::exchange(is_failing_, false)) log_.info("the database confirms the lead again");
        const std::lock_guard guard(mutex_);
        tenure_.on_answer(finding, asked);
        if (finding.standing == LeadLock::Standing::replaced) return std::nullopt;
        return is_held ? interval : interval_in_doubt;
    } catch (const std::exception& cause) {
        if (!std::exchange(is_failing_, true) && !lock_->is_abandoned())
            log_.warn(fmt::format("the database does not confirm the lead, so clocks stand: {}", cause.what()));
        const std::lock_guard guard(mutex_);
        tenure_.on_failure(asked, std::chrono::steady_clock::now());
        return interval_in_doubt;
    }
}

}  // namespace chess::server
