#include "common/chess/legality.hpp"

#include <algorithm>

#include "common/chess/king_safety.hpp"

namespace chess {

bool is_attacked(const Position& position, Square target, Color by) {
    return threatened(position, target, by, position.squares_of(by), position.occupied());
}

bool in_check(const Position& position) {
    return position.variant().in_check(position);
}

void add_offered_moves(const Position& position, SquareSet origins, MoveList& moves) {
    const Surroundings around = position.surroundings();
    const SquareSet movers = around.own & origins;
    if (movers.empty()) return;
    for (const auto& [kind, piece] : position.piece_set().of(position.turn())) {
        const SquareSet of_kind = position.squares_of(kind) & movers;
        if (of_kind.any()) piece->add_moves(of_kind, around, moves);
    }
}

MoveList offered_moves(const Position& position, SquareSet origins) {
    MoveList moves;
    add_offered_moves(position, origins, moves);
    return moves;
}

MoveList legal_moves(const Position& position, SquareSet origins) {
    const Variant& variant = position.variant();
    MoveList moves;
    if (!variant.ending(position)) variant.add_legal_moves(position, origins, moves);
    return moves;
}

bool has_legal_move(const Position& position) {
    // Nearly always a pawn can move, and pawns are the cheapest to ask.
    const SquareSet pawns = position.infantry();
    return !legal_moves(position, pawns).empty() || !legal_moves(position, ~pawns).empty();
}

std::optional<Outcome> ending_of(const Position& position) {
    if (has_legal_move(position)) return std::nullopt;
    const Variant& variant = position.variant();
    return variant.ending(position).value_or(variant.ending_without_moves(position));
}

std::optional<Square> en_passant_square(const Position& position) {
    const auto passed = position.state().passed;
    if (!passed) return std::nullopt;
    const SquareSet takers = SquareSet::rank(passed->rank() - forward(position.turn()));
    return std::ranges::any_of(legal_moves(position, takers), &Move::is_en_passant) ? passed : std::nullopt;
}

}  // namespace chess
