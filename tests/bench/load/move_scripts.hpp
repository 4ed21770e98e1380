#pragma once

#include <string>
#include <vector>

namespace chess::load {

using Line = std::vector<std::string>;

/// Random legal games in UCI, always the same, none of which is over after that many plies.
std::vector<Line> move_scripts(int games, int plies);

}  // namespace chess::load
