#pragma once

#include <optional>
#include <string>

#include "common/chess/position.hpp"

// Positions from which a game can start.
namespace chess {

inline constexpr int chess960_start_count = 960;

Position standard_start();

/// The start with that number, 0 to 959, in Scharnagl's scheme: 518 is the standard array.
Position chess960_start(int number);

/// Why the rules cannot be applied to this position, if they cannot: a phrase such as "White has no king".
/// Castling rights are not examined.
std::optional<std::string> find_flaw(const Position& position);

}  // namespace chess
