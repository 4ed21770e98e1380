#pragma once

#include <random>

#include "client/engine/engine.hpp"
#include "client/model/level.hpp"

// What a level means. An engine's own weakest setting still beats a beginner, so low levels also play random moves.

namespace chess::client {

Search search_at(Level level, const Game& game, const std::optional<Search::Clocks>& clocks);

/// A legal move to play in place of the engine's, as often as the level calls for.
std::optional<Move> random_move_at(Level level, const Position& position, std::mt19937& random);

}  // namespace chess::client
