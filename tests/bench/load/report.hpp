#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tests/bench/load/measurements.hpp"

namespace chess::load {

/// What a run measured.
struct Report {
    Measurements players;
    Measurements spectators;
    std::int64_t connections = 0;  ///< Without those of the warm-up.
    double seconds = 0;
    std::optional<double> cpu_seconds;

    // The server's resident size in KiB.
    std::optional<std::int64_t> warm;
    std::optional<std::int64_t> connected;
    std::vector<std::int64_t> by_tenth;  ///< After each tenth of the moves.

    std::int64_t error_count() const;
    std::string table() const;
    std::string json() const;
};

}  // namespace chess::load
