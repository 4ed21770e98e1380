#include "common/pieces/leaper.hpp"

namespace chess {

Leaper::Leaper(Color color, const Steps& steps, const Traits& traits) : Piece(color, traits) {
    for (const Square from : SquareSet::all()) {
        for (const Step step : steps) {
            if (const auto to = from.shifted(step)) targets_[from] |= *to;
        }
    }
    limit_reach([this](Square from) { return targets_[from]; });
}

void Leaper::add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const {
    for (const Square from : origins) moves.add(from, targets_[from] - around.own);
}

bool Leaper::threatens(SquareSet origins, Square target, SquareSet /*occupied*/) const {
    return origins.intersects(sources(target));
}

SquareSet Leaper::sensitive_squares(SquareSet /*origins*/, Square /*target*/, SquareSet /*occupied*/) const {
    return {};
}

}  // namespace chess
