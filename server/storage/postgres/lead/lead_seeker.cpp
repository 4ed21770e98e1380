#include "server/storage/postgres/lead/lead_seeker.hpp"

#include <exception>

#include <fmt/format.h>

namespace chess::server {

LeadSeeker::LeadSeeker(LeadLock& lock, Scheduler& loop, Log& log, std::function<void()> on_taken)
    : lock_(lock), loop_(loop), log_(log), on_taken_(std::move(on_taken)) {}

LeadSeeker::~LeadSeeker() {
    if (!has_taken_) lock_.abandon();
}

std::optional<Millis> LeadSeeker::try_once() try {
    if (leaves_it_to_the_leader()) return interval;
    if (!lock_.try_to_take()) return interval;
    has_taken_ = true;
    loop_.post(on_taken_);
    return std::nullopt;
} catch (const ConnectionLost& cause) {
    return on_failure(cause);
} catch (const PostgresError& cause) {
    return on_failure(cause);
} catch (const std::exception&) {
    loop_.post([fault = std::current_exception()] { std::rethrow_exception(fault); });
    return std::nullopt;
}

bool LeadSeeker::leaves_it_to_the_leader() {
    if (is_in_touch_ && std::chrono::steady_clock::now() >= head_start_ends_) return false;
    const bool leader_is_back = lock_.is_held_by_another();
    if (!is_in_touch_.exchange(true)) {
        log_.info("the database answers again");
        head_start_ends_ = std::chrono::steady_clock::now() + head_start;
    }
    if (leader_is_back) head_start_ends_ = {};
    return true;
}

Millis LeadSeeker::on_failure(const std::exception& cause) {
    if (is_in_touch_.exchange(false) && !lock_.is_abandoned())
        log_.warn(fmt::format("this standby cannot use the database, and keeps trying: {}", cause.what()));
    return 2 * interval;
}

}  // namespace chess::server
