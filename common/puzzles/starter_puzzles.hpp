#pragma once

#include <span>
#include <string_view>

#include "common/puzzles/puzzle.hpp"

namespace chess {

/// Those that every server has, mined from games between engines. They are read on the first call.
std::span<const Puzzle> starter_puzzles();

/// The form in which they are kept: a line each of id, FEN, moves, rating and themes, with tabs between. A line that
/// begins with `#` is a comment. Reading throws `std::runtime_error` at any other line.
std::vector<Puzzle> read_puzzle_table(std::string_view table);
std::string puzzle_table_row(const Puzzle& puzzle);

}  // namespace chess
