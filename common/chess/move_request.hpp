#pragma once

#include <optional>

#include "common/base/result.hpp"
#include "common/chess/position.hpp"

namespace chess {

/// A move as a player points at it. Castling is the king onto its rook or, in standard chess, two squares along.
struct MoveRequest {
    Square from;
    Square to;
    std::optional<Kind> promotion;
    std::optional<Kind> dropped;  ///< With this, `from` is the same as `to`.

    static MoveRequest drop(Kind kind, Square to) { return {.from = to, .to = to, .dropped = kind}; }

    friend bool operator==(const MoveRequest&, const MoveRequest&) = default;
};

using MoveResult = Result<Move, IllegalMove>;

IllegalMove game_is_over();

/// The legal move that was asked for, or the reason why there is none.
MoveResult resolve(const Position& position, const MoveRequest& request);

/// The one way in which UCI names the move: castling is two squares in standard chess, onto the rook in Chess960.
inline MoveRequest request_for(Move move, const Variant& variant) {
    const bool onto_rook = move.is_castling() && variant.traits().castling == CastlingStyle::from_anywhere;
    return {.from = move.from(),
            .to = onto_rook ? move.partner().from : move.to(),
            .promotion = move.promotion(),
            .dropped = move.dropped()};
}

}  // namespace chess
