#include "common/engine/search/evaluation.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace chess {

double Advantage::winning_chances() const {
    constexpr int as_good_as_mate = 1000;
    const int capped = std::clamp(mate_in_ ? amount_ * as_good_as_mate : amount_, -as_good_as_mate, as_good_as_mate);
    return 100 / (1 + std::exp(-0.00368208 * capped));
}

std::string Advantage::text() const {
    if (mate_in_) return fmt::format("#{}{}", amount_ < 0 ? "-" : "", *mate_in_);
    return fmt::format("{:+.2f}", amount_ / 100.0);
}

}  // namespace chess
