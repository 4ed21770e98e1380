#include "common/pieces/rider.hpp"

#include <algorithm>

namespace chess {

Rider::Rider(Color color, const Steps& steps, const Traits& traits) : Piece(color, traits) {
    std::size_t rising = 0;
    std::size_t falling = 0;
    for (const Step step : steps) {
        const bool rises = step.ranks > 0 || (step.ranks == 0 && step.files > 0);
        const std::size_t pair = rises ? rising++ : falling++;
        if (pair == pairs_.size()) pairs_.emplace_back();
        for (const Square from : SquareSet::all()) {
            SquareSet& ray = rises ? pairs_[pair][from].rising : pairs_[pair][from].falling;
            for (auto to = from.shifted(step); to; to = to->shifted(step)) {
                between_[*to][from] = ray;
                ray |= *to;
            }
        }
    }
    for (const Square from : SquareSet::all()) first_steps_[from] = attacks(from, SquareSet::all());
    limit_reach([this](Square from) { return attacks(from, {}); });
}

inline SquareSet Rider::slide(Square from, SquareSet occupied) const {
    SquareSet reached;
    for (const auto& pair : pairs_) {
        const auto& [rising, falling] = pair[from];
        reached |= (rising & (rising & occupied).up_to_first()) | (falling & (falling & occupied).from_last());
    }
    return reached;
}

SquareSet Rider::attacks(Square from, SquareSet occupied) const {
    return slide(from, occupied);
}

void Rider::add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const {
    for (const Square from : origins) {
        if ((first_steps_[from] - around.own).any()) moves.add(from, slide(from, around.occupied()) - around.own);
    }
}

bool Rider::threatens(SquareSet origins, Square target, SquareSet occupied) const {
    return std::ranges::any_of(origins & sources(target),
                               [&](Square from) { return !between_[target][from].intersects(occupied); });
}

SquareSet Rider::sensitive_squares(SquareSet origins, Square target, SquareSet occupied) const {
    SquareSet lone_blockers;
    for (const Square from : origins& sources(target)) {
        const SquareSet blockers = between_[target][from] & occupied;
        if (!blockers.has_several()) lone_blockers |= blockers;
    }
    return lone_blockers;
}

}  // namespace chess
