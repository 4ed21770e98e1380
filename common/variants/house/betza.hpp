#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"
#include "common/pieces/color.hpp"
#include "common/pieces/steps.hpp"

namespace chess {

/// One way in which a piece goes. Its moves are the sum of its parts.
struct BetzaPart {
    static constexpr int unlimited = board::side_length - 1;

    enum class Hop : std::uint8_t {
        none,
        any_distance,  ///< Over exactly one piece, and on from there.
        just_behind,
    };

    Step leap;      ///< Its long side is in `files`, and neither side is negative.
    int range = 1;  ///< How often the leap may be repeated.
    bool only_moves = false;
    bool only_captures = false;
    bool forward = false;  ///< With neither of these two, it goes in every direction.
    bool backward = false;
    bool can_be_blocked = false;
    Hop hop = Hop::none;

    /// The leap in each direction that this part allows a piece of that colour.
    Steps steps(Color color) const;
};

using Betza = std::vector<BetzaPart>;

inline constexpr std::size_t longest_betza = 40;

/// Reads the subset of Betza notation that docs/variants.md lists. The error is a phrase that names the part.
Result<Betza, std::string> parse_betza(std::string_view notation);

}  // namespace chess
