#pragma once

#include <chrono>

namespace chess {

using Millis = std::chrono::milliseconds;

/// A point on the monotonic clock. Logic takes one as an argument and never reads the time itself.
using Instant = std::chrono::steady_clock::time_point;

/// A point on the calendar, for what has to outlast a restart.
using WallTime = std::chrono::sys_time<Millis>;

inline Millis elapsed(Instant from, Instant to) {
    return to > from ? std::chrono::duration_cast<Millis>(to - from) : Millis::zero();
}

}  // namespace chess
