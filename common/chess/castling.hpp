#pragma once

#include <cstdint>
#include <optional>

#include "common/chess/move_request.hpp"

namespace chess {

enum class Wing : std::uint8_t { queenside, kingside };

constexpr Wing wing_of(Square king, Square towards) {
    return towards.file() > king.file() ? Wing::kingside : Wing::queenside;
}

/// The wing on which the request tries to castle, legally or not. Nothing if it is some other move.
std::optional<Wing> castling_meant_by(const Position& position, const MoveRequest& request);

/// The castling of the side to move on that wing, or why it is not possible.
MoveResult resolve_castling(const Position& position, Wing wing);

/// The side's pieces that stand where one could castle on that wing, whatever the rights say.
SquareSet possible_partners(const Position& position, Color color, Wing wing);

}  // namespace chess
