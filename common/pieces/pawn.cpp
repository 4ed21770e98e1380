#include "common/pieces/pawn.hpp"

namespace chess {
namespace {

constexpr int start_rank(Color color) {
    return home_rank(color) + forward(color);
}

/// Where a step to `to` began. The caller knows that this is on the board.
constexpr Square before(Square to, Step step) {
    return Square::at_index(static_cast<int>(to.index()) - step.ranks * board::side_length - step.files);
}

/// Adds a step onto each of the targets, and on the last rank one for each promotion.
template <Color Side, int Files>
void add_arrivals(SquareSet targets, const Surroundings& around, MoveList& moves) {
    static constexpr Step step{.files = Files, .ranks = forward(Side)};
    constexpr SquareSet last_rank = SquareSet::rank(home_rank(opposite(Side)));
    moves.add_each(targets - last_rank, [](Square to) { return Move(before(to, step), to); });
    for (const Square to : targets& last_rank) {
        for (const Kind kind : around.promotions) moves.add(Move::promotion(before(to, step), to, kind));
    }
}

/// Moves all of a side's pawns at once. The side is a template argument so that each shift is a constant.
template <Color Side>
void add_steps(SquareSet pawns, const Surroundings& around, MoveList& moves) {
    static constexpr Step ahead{.files = 0, .ranks = forward(Side)};
    const SquareSet once = pawns.shifted(ahead) - around.occupied();
    const SquareSet twice = (once & SquareSet::rank(start_rank(Side) + ahead.ranks)).shifted(ahead) - around.occupied();

    add_arrivals<Side, 0>(once, around, moves);
    add_arrivals<Side, -1>(pawns.shifted({.files = -1, .ranks = ahead.ranks}) & around.enemy, around, moves);
    add_arrivals<Side, 1>(pawns.shifted({.files = 1, .ranks = ahead.ranks}) & around.enemy, around, moves);
    moves.add_each(twice, [](Square to) {
        const Square passed = before(to, ahead);
        return Move::passing(before(passed, ahead), to, passed);
    });

    // A pawn that starts on its first rank may go two squares as well, and cannot be taken in passing.
    const SquareSet from_first_rank = (once & SquareSet::rank(start_rank(Side))).shifted(ahead) - around.occupied();
    moves.add_each(from_first_rank, [](Square to) { return Move(before(before(to, ahead), ahead), to); });
}

}  // namespace

Pawn::Pawn(Color color)
    : Leaper(color, {{.files = -1, .ranks = forward(color)}, {.files = 1, .ranks = forward(color)}},
             {.value = 1, .infantry = true}) {}

void Pawn::add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const {
    if (color() == Color::white) {
        add_steps<Color::white>(origins, around, moves);
    } else {
        add_steps<Color::black>(origins, around, moves);
    }
    if (const auto passed = around.passed) {
        moves.add_each(origins & sources(*passed), [to = *passed](Square from) {
            return Move::en_passant(from, to, Square(to.file(), from.rank()));
        });
    }
}

Obstacle Pawn::obstacle(Square from, Square to, const Surroundings& around) const {
    if (attacks(from, around.occupied()).contains(to)) return Obstacle::nothing_to_capture;
    const int advance = (to.rank() - from.rank()) * forward(color());
    const int longest = from.rank() == start_rank(color()) || from.rank() == home_rank(color()) ? 2 : 1;
    const bool walks_there = to.file() == from.file() && advance >= 1 && advance <= longest;
    return walks_there ? Obstacle::path_blocked : Obstacle::not_its_move;
}

}  // namespace chess
