#include "common/chess/material.hpp"

namespace chess {
namespace {

template <class Predicate>
SquareSet squares_where(const Position& position, Predicate holds) {
    SquareSet squares;
    for (const auto& [kind, piece] : position.piece_set().of(Color::white)) {
        if (holds(piece->traits())) squares |= position.squares_of(kind);
    }
    return squares;
}

SquareSet squares_with(const Position& position, Force force) {
    return squares_where(position, [force](const Traits& traits) { return traits.force == force; });
}

}  // namespace

bool can_mate(const Position& position, Color color) {
    const SquareSet army = position.squares_of(color) - squares_with(position, Force::none);
    if (army.empty()) return false;
    if (army.intersects(squares_with(position, Force::full))) return true;

    if (army.intersects(squares_with(position, Force::needs_company))) {
        const SquareSet blockers = squares_where(position, [](const Traits& t) { return t.hems_in_for_lone_piece; });
        return army.has_several() || blockers.intersects(position.squares_of(opposite(color)));
    }
    const SquareSet bound = squares_with(position, Force::one_color);
    return (bound.intersects(SquareSet::light()) && bound.intersects(~SquareSet::light())) ||
           squares_where(position, [](const Traits& t) { return t.hems_in_for_one_color; }).any();
}

int material(const Position& position, Color color) {
    int total = 0;
    for (const Square square : position.squares_of(color)) total += position.at(square)->traits().value;
    for (const auto& [kind, piece] : position.piece_set().of(color))
        total += position.extras().pockets[color].count(kind) * piece->traits().value;
    return total;
}

}  // namespace chess
