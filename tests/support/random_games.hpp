#pragma once

#include <random>

#include "server/domain/match/match.hpp"

namespace chess::test {

/// A game of random legal moves as a server would hold it. Some are Chess960, some start from a set-up position, and
/// some have clocks.
server::Match random_match(std::mt19937& luck, int most_plies);

}  // namespace chess::test
