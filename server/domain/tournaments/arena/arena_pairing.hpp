#pragma once

#include "server/domain/tournaments/events.hpp"

namespace chess::server::tournaments {

/// An entrant of an arena who is free to play.
struct ArenaCandidate {
    EntrantNumber number = 0;
    int points = 0;
    int rating = 0;
    int extra_whites = 0;  ///< Whites less Blacks.
    std::optional<Color> last_color;
    std::optional<EntrantNumber> last_opponent;
    WallTime free_since;
};

/// Pairs neighbours in the standings among the `most` who have waited longest. Two who have just met wait for others,
/// unless `allows_repeats`. White goes to the one who has had it less.
Seatings pair_arena(std::vector<ArenaCandidate> candidates, std::size_t most, bool allows_repeats);

}  // namespace chess::server::tournaments
