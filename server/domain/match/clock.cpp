#include "server/domain/match/clock.hpp"

#include <algorithm>

namespace chess::server {

Clock::Clock(TimeControl control)
    : increment_(control.increment),
      balances_{.white = {.left = control.initial}, .black = {.left = control.initial}} {}

Millis Clock::left(Color color, Instant now) const {
    return charged(color, now, Millis::zero()).left;
}

std::optional<Instant> Clock::flag_falls_at(Millis lag) const {
    if (!running_) return std::nullopt;
    return since_ + balances_[*running_].left + forgivable(*running_, lag);
}

Clock::Balance Clock::charged(Color color, Instant now, Millis lag) const {
    const Millis used = thought(color, now);
    const Millis forgiven = std::min(used, forgivable(color, lag));
    return {.left = std::max(balances_[color].left - used + forgiven, Millis::zero()),
            .lag_quota = balances_[color].lag_quota - forgiven};
}

Clock::Balance Clock::after_move(Color color, Instant now, Millis lag) const {
    const Balance balance = charged(color, now, lag);
    return {.left = berserk_[color] ? balance.left : balance.left + increment_,
            .lag_quota = std::min(balance.lag_quota + lag_quota_per_move, full_lag_quota)};
}

void Clock::go_berserk(Color color, Millis time) {
    balances_[color].left = time;
    berserk_[color] = true;
}

void Clock::start(Color color, Instant now) {
    running_ = color;
    since_ = now;
}

Millis Clock::forgivable(Color color, Millis lag) const {
    return std::min({lag, most_lag_per_move, balances_[color].lag_quota});
}

}  // namespace chess::server
