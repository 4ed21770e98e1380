#pragma once

#include <optional>
#include <string>

#include "common/base/result.hpp"
#include "common/base/time.hpp"
#include "common/engine/search/played_line.hpp"

namespace chess {

/// What an engine is to think about, and how hard.
struct Search {
    static constexpr int most_lines = 5;

    struct Clocks {
        ByColor<Millis> left;
        Millis increment{};
    };

    PlayedLine game;  ///< There is a legal move at its end.
    Millis time{};    ///< It is told to stop after this long.
    std::optional<int> depth;
    std::optional<Clocks> clocks;  ///< With these, it judges for itself how much of the time to use.
    std::string game_name;         ///< When it changes, the engine is told that a new game begins.
    double skill = 1;              ///< From 0 to 1: an engine's Skill Level, as a share of its range.
    std::optional<int> positions;  ///< The most that the built-in search may look at.
    int lines = 1;                 ///< Up to `most_lines`. An engine that cannot give more than one gives one.
};

/// A legal move, or a sentence that says why there is none.
using SearchResult = Result<Move, std::string>;

/// Whether there are more than its variant starts with. Engine programs count on there being no more, and most crash.
bool has_too_many_pieces(const Position& position);

}  // namespace chess
