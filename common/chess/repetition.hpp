#pragma once

#include <cstdint>

#include "common/chess/position.hpp"

// What a game and a search both need, to see that play is going nowhere.
namespace chess {

inline constexpr int fifty_moves_in_plies = 100;

/// Equal for positions that count as repetitions of each other.
std::uint64_t fingerprint(const Position& position);

}  // namespace chess
