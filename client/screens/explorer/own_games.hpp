#pragma once

#include <memory>

#include "client/core/game_collection.hpp"

namespace chess::client {

inline constexpr std::size_t most_own_games = 10'000;
inline constexpr std::size_t most_own_games_bytes = std::size_t{16} << 20U;

/// The player's finished games, the latest first. It fills page by page, for as long as it is kept and up to those
/// bounds. Null, and the player is told, if there is no server to ask.
std::shared_ptr<GameCollection> fetch_own_games(Context& context);

}  // namespace chess::client
