#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/chess/position.hpp"

// Positions from which a game can start.
namespace chess {

inline constexpr int chess960_start_count = 960;
inline constexpr SquareSet end_ranks =
    SquareSet::rank(home_rank(Color::white)) | SquareSet::rank(home_rank(Color::black));

Position standard_start();

/// The start with that number, 0 to 959, in Scharnagl's scheme: 518 is the standard array.
Position chess960_start(int number);

/// Both sides with those eight pieces behind their pawns.
Position start_with(std::string_view back_rank, const Variant& variant);

/// The parts of `Variant::find_flaw`: the side has not exactly one king; a pawn on one of those squares is on an end
/// rank; the side that is not to move has a king, and it is attacked.
std::optional<std::string> flaw_in_kings(const Position& position, Color color);
std::optional<std::string> flaw_in_pawns(const Position& position, SquareSet squares);
std::optional<std::string> flaw_in_check(const Position& position);

}  // namespace chess
