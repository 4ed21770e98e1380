#pragma once

#include <string_view>

#include "common/chess/move_request.hpp"

namespace chess {

/// Reads UCI, or SAN as people type it: in any letter case that leaves one meaning, with figurines, with more of the
/// origin than is needed, and with or without marks. It never guesses between two moves.
MoveResult read_move(const Position& position, std::string_view typed);

}  // namespace chess
