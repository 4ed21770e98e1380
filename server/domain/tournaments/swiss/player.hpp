#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "server/domain/tournaments/crosstable.hpp"

namespace chess::server::dutch {

enum class Float : std::uint8_t { none, down, up };

struct ColorPreference {
    enum class Strength : std::uint8_t { none, mild, strong, absolute };

    std::optional<Color> color;
    Strength strength = Strength::none;
};

/// What the rules need to know of one player's history.
struct Player {
    StartNumber number = 0;
    int pairing_number = 0;  ///< The same, but counting only those who are or have been in a pairing.
    int score = 0;           ///< In half points.

    std::vector<StartNumber> opponents;  ///< These three are of played games only.
    std::vector<Color> colors;
    int color_difference = 0;  ///< Whites minus Blacks.
    ColorPreference preference;

    std::array<Float, 2> floats{};  ///< In the last round, and in the one before.
    int unplayed_rounds = 0;
    bool may_have_bye = true;
    bool is_topscorer = false;

    bool had_twice_running(Color color) const;
};

/// Whether the round's pairing included the player, whatever came of it.
bool was_paired(const RoundEntry& entry);

/// Those who take part in the coming round, by rank: by score, and then by starting number.
std::vector<Player> players_to_pair(const Crosstable& table);

}  // namespace chess::server::dutch
