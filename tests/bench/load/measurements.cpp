#include "tests/bench/load/measurements.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>

namespace chess::load {

void DelayHistogram::add(Instant::duration delay) {
    const double microseconds = std::max(std::chrono::duration<double, std::micro>(delay).count(), 1.0);
    const auto bucket = static_cast<std::size_t>(std::ceil(std::log(microseconds) / std::log(step)));
    ++buckets_.at(std::min(bucket, buckets_.size() - 1));
    ++count_;
}

double DelayHistogram::quantile(double share) const {
    auto left = static_cast<std::int64_t>(std::ceil(share * static_cast<double>(count_)));
    for (std::size_t bucket = 0; count_ > 0 && bucket < buckets_.size(); ++bucket) {
        left -= buckets_.at(bucket);
        if (left <= 0) return std::pow(step, static_cast<double>(bucket)) / 1000;
    }
    return 0;
}

}  // namespace chess::load
