#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "common/base/time.hpp"

namespace chess::load {

/// Delays, in constant memory and to within 1%.
class DelayHistogram {
public:
    void add(Instant::duration delay);
    std::int64_t count() const { return count_; }

    /// In milliseconds; 1 gives the longest, and no delays give 0.
    double quantile(double share) const;

private:
    static constexpr double step = 1.01;

    std::array<std::int64_t, 2200> buckets_{};  ///< By the logarithm of the microseconds, up to 50 minutes.
    std::int64_t count_ = 0;
};

/// What one thread of the load has seen.
struct Measurements {
    static constexpr std::size_t most_kinds_of_error = 20;

    DelayHistogram delays;
    std::int64_t late = 0;  ///< Moves that came due before the one before had arrived.
    std::int64_t state_bytes = 0;
    std::map<std::string, std::int64_t> errors;

    void fail(const std::string& what, std::int64_t times = 1) {
        errors[errors.size() < most_kinds_of_error || errors.contains(what) ? what : "others"] += times;
    }
};

}  // namespace chess::load
