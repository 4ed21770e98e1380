#pragma once

#include <string>
#include <vector>

#include "common/puzzles/puzzle.hpp"
#include "server/storage/sql/sql.hpp"

// A puzzle as the columns id, fen, moves, rating and themes.
namespace chess::server {

/// Moves or themes as one column.
std::string word_column(const std::vector<std::string>& words);

/// From a row that begins with those columns.
Puzzle puzzle_at(const Query& row);

}  // namespace chess::server
