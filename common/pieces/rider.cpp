#include "common/pieces/rider.hpp"

#include <algorithm>

namespace chess {

using board::literals::operator""_sq;

Rider::Rider(Color color, const Steps& steps, const Traits& traits) : Piece(color, traits) {
    for (const Step step : steps) {
        const bool rises = step.ranks > 0 || (step.ranks == 0 && step.files > 0);
        Rays& rays = (rises ? rising_ : falling_).emplace_back();
        for (const Square from : SquareSet::all()) {
            for (auto to = from.shifted(step); to; to = to->shifted(step)) {
                between_[*to][from] = rays[from];
                sources_[*to] |= from;
                rays[from] |= *to;
            }
        }
    }
}

SquareSet Rider::attacks(Square from, SquareSet occupied) const {
    // No ray leads on from the far corner, so it stands in for a missing blocker and saves a branch.
    SquareSet reached;
    for (const Rays& rays : rising_) reached |= rays[from] - rays[((rays[from] & occupied) | "h8"_sq).first()];
    for (const Rays& rays : falling_) reached |= rays[from] - rays[((rays[from] & occupied) | "a1"_sq).last()];
    return reached;
}

void Rider::add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const {
    for (const Square from : origins) moves.add(from, attacks(from, around.occupied()) - around.own);
}

bool Rider::threatens(SquareSet origins, Square target, SquareSet occupied) const {
    return std::ranges::any_of(origins & sources_[target],
                               [&](Square from) { return !between_[target][from].intersects(occupied); });
}

SquareSet Rider::sensitive_squares(SquareSet origins, Square target, SquareSet occupied) const {
    SquareSet lone_blockers;
    for (const Square from : origins& sources_[target]) {
        const SquareSet blockers = between_[target][from] & occupied;
        if (!blockers.has_several()) lone_blockers |= blockers;
    }
    return lone_blockers;
}

}  // namespace chess
