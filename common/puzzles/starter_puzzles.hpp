#pragma once

#include <span>

#include "common/puzzles/puzzle.hpp"

namespace chess {

/// Those that every server has, mined from games between engines. They are read on the first call.
std::span<const Puzzle> starter_puzzles();

}  // namespace chess
