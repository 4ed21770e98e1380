#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "common/base/result.hpp"
#include "common/base/time.hpp"
#include "common/engine/search/played_line.hpp"

namespace chess {

/// What an engine is to think about, and how hard.
struct Search {
    struct Clocks {
        ByColor<Millis> left;
        Millis increment{};
    };

    PlayedLine game;  ///< There is a legal move at its end.
    Millis time{};    ///< It is told to stop after this long.
    std::optional<int> depth;
    std::optional<Clocks> clocks;  ///< With these, it judges for itself how much of the time to use.
    std::string game_name;         ///< When it changes, the engine is told that a new game begins.
    double skill = 1;              ///< From 0 to 1, for an engine that has a Skill Level.
};

/// A legal move, or a sentence that says why there is none.
using SearchResult = Result<Move, std::string>;

/// Engines count on there being no more than a game starts with, and most crash otherwise.
inline bool has_too_many_pieces(const Position& position) {
    return std::ranges::any_of(both_colors, [&](Color color) { return position.squares_of(color).size() > 16; });
}

}  // namespace chess
