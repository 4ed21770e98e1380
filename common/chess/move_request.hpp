#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/base/result.hpp"
#include "common/chess/position.hpp"

namespace chess {

/// A move as a player points at it. Castling is the king onto its rook or, in standard chess, two squares along.
struct MoveRequest {
    Square from;
    Square to;
    std::optional<Kind> promotion;

    friend bool operator==(const MoveRequest&, const MoveRequest&) = default;
};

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
    };

    Cause cause;
    std::string message;  ///< A sentence for the player.
};

using MoveResult = Result<Move, IllegalMove>;

/// The legal move that was asked for, or the reason why there is none.
MoveResult resolve(const Position& position, const MoveRequest& request);

/// The one way in which UCI names the move: castling is two squares in standard chess, onto the rook in Chess960.
MoveRequest request_for(Move move, Variant variant);

}  // namespace chess
