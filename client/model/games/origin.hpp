#pragma once

#include <variant>
#include <vector>

#include "common/chess/move_command.hpp"
#include "common/chess/move_request.hpp"

namespace chess::client {

/// Where a move begins: on a square or, for a drop, at the place of that kind in the mover's pocket.
using Origin = std::variant<Square, Kind>;

Origin origin_of(const MoveRequest& request);
MoveRequest request_from(const Origin& origin, Square to);
std::vector<Move> legal_moves_from(const Position& position, const Origin& origin);

/// The kinds that have a place in a pocket, from the queen down. None in a variant without pockets.
std::vector<Kind> pocket_kinds(const Variant& variant);

/// The legal move as it is once it has been played there, which is when it knows what it took.
MoveCommand as_played(Position before, Move move);

}  // namespace chess::client
