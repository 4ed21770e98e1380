#pragma once

#include <chrono>
#include <string>

namespace chess {

using Millis = std::chrono::milliseconds;

/// A point on the monotonic clock. Logic takes one as an argument and never reads the time itself.
using Instant = std::chrono::steady_clock::time_point;

/// A point on the calendar, for what has to outlast a restart.
using WallTime = std::chrono::sys_time<Millis>;

inline Millis elapsed(Instant from, Instant to) {
    return to > from ? std::chrono::duration_cast<Millis>(to - from) : Millis::zero();
}

/// For adapters and programs. Logic is given the time.
WallTime wall_time_now();

/// Such as "2024-03-09", in UTC.
std::string date_text(WallTime time, char separator = '-');

}  // namespace chess
