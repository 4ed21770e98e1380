#include "common/pieces/king.hpp"

namespace chess {
namespace {

/// Wherever they start, king and rook end on the squares that they reach in standard chess.
Move castling(Square king, Square rook) {
    const bool short_side = rook > king;
    return Move::castling({.from = king, .to = Square(short_side ? 6 : 2, king.rank())},
                          {.from = rook, .to = Square(short_side ? 5 : 3, king.rank())});
}

bool has_room(Move castling, SquareSet occupied) {
    const Move::Leg rook = castling.partner();
    const SquareSet crossed = SquareSet::span(castling.from(), castling.to()) | SquareSet::span(rook.from, rook.to);
    return !crossed.intersects(occupied - castling.from() - rook.from);
}

}  // namespace

King::King(Color color)
    : Leaper(color, all_neighbours(),
             {.value = 0,
              .royal = true,
              .force = Force::none,
              .hems_in_for_lone_piece = false,
              .hems_in_for_one_color = false}) {}

void King::add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const {
    Leaper::add_moves(origins, around, moves);
    for (const Square king : origins) {
        for (const Square rook : around.castling_partners) {
            if (SquareSet::span(king, rook).intersects(around.occupied() - king - rook)) continue;
            if (const Move move = castling(king, rook); has_room(move, around.occupied())) moves.add(move);
        }
    }
}

}  // namespace chess
