#pragma once

#include <algorithm>

#include "common/base/time.hpp"

namespace chess::server {

/// Admits a steady rate, and bursts of two seconds' worth.
class RateLimiter {
public:
    explicit RateLimiter(int per_second) : cost_(Instant::duration(std::chrono::seconds(1)) / per_second) {}

    bool admit(Instant now) {
        const Instant paid_by = std::max(paid_by_, now) + cost_;
        if (paid_by > now + std::chrono::seconds(2)) return false;
        paid_by_ = paid_by;
        return true;
    }

private:
    Instant::duration cost_;
    Instant paid_by_;  ///< When those admitted so far would have been through at the steady rate.
};

}  // namespace chess::server
