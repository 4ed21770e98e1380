#pragma once

#include <algorithm>
#include <cstdint>
#include <random>

#include "common/base/time.hpp"

namespace chess::client {

/// How long to wait before connecting again. The waits grow, and are drawn by chance, so that clients which lost one
/// server at one moment do not all come back at another.
class Backoff {
public:
    explicit Backoff(std::uint32_t seed) : random_(seed) {}

    /// From a quarter of the present limit to all of it. The limit doubles each time, up to `longest`.
    Millis next(Millis longest) {
        const Millis limit = std::min(limit_, longest);
        limit_ = 2 * limit;
        return Millis(std::uniform_int_distribution(limit.count() / 4, limit.count())(random_));
    }

    void reset() { limit_ = first_limit; }

private:
    static constexpr Millis first_limit{480};

    std::mt19937 random_;
    Millis limit_ = first_limit;
};

}  // namespace chess::client
