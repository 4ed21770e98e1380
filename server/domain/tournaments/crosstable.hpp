#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/tournaments/tables.hpp"

namespace chess::server {

using proto::RoundResult;

/// A player's place in the seeding, from 1.
using StartNumber = int;

/// One round of one player. A game and a forfeit have an opponent; a bye and an absence have none.
struct RoundEntry {
    RoundResult result = RoundResult::absent;
    std::optional<StartNumber> opponent;
    std::optional<Color> color;

    friend bool operator==(const RoundEntry&, const RoundEntry&) = default;
};

struct CrosstableRow {
    std::string name;
    std::optional<int> rating;

    /// One for each round that has begun. One more, an absence, keeps the player out of the coming round.
    std::vector<RoundEntry> rounds;

    friend bool operator==(const CrosstableRow&, const CrosstableRow&) = default;
};

/// The results of an event of rounds, which is all that pairing, tie-breaks and TRF know of it.
struct Crosstable {
    std::vector<CrosstableRow> rows;  ///< By starting number.
    int rounds_begun = 0;
    int total_rounds = 0;
    Color first_color = Color::white;  ///< Drawn for the top seed in the first round.

    friend bool operator==(const Crosstable&, const Crosstable&) = default;
};

/// Two who are to meet, or one who has the bye.
struct Pair {
    StartNumber white = 0;
    std::optional<StartNumber> black;

    friend bool operator==(const Pair&, const Pair&) = default;
};

constexpr int half_points_of(RoundResult result) {
    using enum RoundResult;
    if (result == win || result == forfeit_win || result == pairing_bye || result == full_bye) return 2;
    return result == draw || result == half_bye ? 1 : 0;
}

}  // namespace chess::server
