#pragma once

#include <random>

#include "common/engine/search/level.hpp"
#include "common/engine/search/search.hpp"

// What a level means. An engine's own weakest setting still beats a beginner, so low levels also play random moves.

namespace chess {

Search search_at(Level level, const Game& game, const std::optional<Search::Clocks>& clocks);

/// The same for an engine that other games are waiting for: at no level does it take longer than `longest`.
Search search_within(Millis longest, Level level, const Game& game, const std::optional<Search::Clocks>& clocks);

/// For an engine with no judgement of its own about clocks.
Millis time_to_spend(const Search& search);

/// A legal move to play in place of the engine's, as often as the level calls for.
std::optional<Move> random_move_at(Level level, const Position& position, std::mt19937& random);

}  // namespace chess
