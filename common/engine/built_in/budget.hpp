#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "common/engine/search/strength.hpp"

namespace chess {

/// What one search may spend, in time and in positions. Any thread may call `stop`; the rest is for the searching one.
class Budget {
public:
    using ReadTime = std::function<Instant()>;

    /// The time counts from now.
    Budget(const Search& search, ReadTime now)
        : now_(std::move(now)), began_(now_()), time_(time_to_spend(search)), most_positions_(search.positions) {}

    void stop() { is_stopped_ = true; }
    bool is_stopped() const { return is_stopped_; }

    /// Counts one position. Once this has returned false, it always does.
    bool spend() {
        constexpr int positions_between_readings = 32;
        if (++positions_ % positions_between_readings == 0 && elapsed(began_, now_()) >= time_) is_spent_ = true;
        if (is_stopped_ || (most_positions_ && positions_ > *most_positions_)) is_spent_ = true;
        return !is_spent_;
    }
    bool is_spent() const { return is_spent_; }

    /// A deeper search takes longer than all before it, so one that begins after half of the time would not end.
    bool allows_deeper_search() const { return !is_spent_ && 2 * elapsed(began_, now_()) < time_; }

    std::int64_t positions() const { return positions_; }

private:
    ReadTime now_;
    Instant began_;
    Millis time_;
    std::optional<int> most_positions_;
    std::int64_t positions_ = 0;
    bool is_spent_ = false;
    std::atomic<bool> is_stopped_ = false;
};

}  // namespace chess
