#pragma once

#include <string>
#include <vector>

#include "common/chess/game.hpp"

// What can be told of a puzzle from its moves alone. The line begins with the opponent's move and ends with the
// solver's.
namespace chess {

/// In Lichess's words, sorted. `chances` are the solver's at the end, in percent.
std::vector<std::string> estimate_themes(const Game& line, double chances);

/// A rule of thumb, not fitted to any players: long lines, quiet moves and sacrifices are hard to find.
int estimate_rating(const Game& line, const std::vector<std::string>& themes);

}  // namespace chess
