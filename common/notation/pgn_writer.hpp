#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/base/time.hpp"
#include "common/chess/game.hpp"

namespace chess {

struct PgnTag {
    std::string name;
    std::string value;
};

/// What a game does not know about itself.
struct PgnHeader {
    std::string event = "?";
    std::string site = "?";
    std::optional<WallTime> date;
    ByColor<std::string> players{.white = "?", .black = "?"};
    std::vector<PgnTag> more;
};

/// The game in PGN export format. Result, Termination, Variant and the starting position come from the game.
std::string to_pgn(const Game& game, const PgnHeader& header);

}  // namespace chess
