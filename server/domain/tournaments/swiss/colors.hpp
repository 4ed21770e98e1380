#pragma once

#include <optional>

#include "server/domain/tournaments/swiss/player.hpp"

namespace chess::server::dutch {

/// The colour of the higher ranked of a pair. Nothing if neither has played, so that the draw decides.
std::optional<Color> color_by_history(const Player& higher, const Player& lower);

/// The same in every case. `drawn` is the colour of the top seed in the first round.
Color color_of_higher(const Player& higher, const Player& lower, Color drawn);

}  // namespace chess::server::dutch
