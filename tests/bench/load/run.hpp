#pragma once

#include "tests/bench/load/plan.hpp"
#include "tests/bench/load/report.hpp"

namespace chess::load {

/// Warms the server up, connects, plays and measures. Shows progress if standard error is a terminal. Throws if the
/// server cannot be reached, or on SIGINT or SIGTERM.
Report run(const Plan& plan);

}  // namespace chess::load
