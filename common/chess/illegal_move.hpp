#pragma once

#include <cstdint>
#include <string>

namespace chess {

/// Why a move cannot be played.
struct IllegalMove {
    enum class Cause : std::uint8_t {
        unreadable,
        ambiguous,
        game_over,
        no_piece,
        not_your_piece,
        own_piece_there,
        not_its_move,
        path_blocked,
        king_in_check,
        cannot_castle,
        needs_promotion,
        bad_promotion,
        variant_rule,
    };

    Cause cause;
    std::string message;  ///< A sentence for the player.
};

}  // namespace chess
