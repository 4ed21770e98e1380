#include "common/puzzles/only_move.hpp"

#include <algorithm>

#include "common/chess/legality.hpp"
#include "common/engine/search/search.hpp"

namespace chess {
namespace {

/// How many moves are as good as the best by the rules alone: those that win at once, or else just itself.
std::size_t count_of_best(const Position& position) {
    const auto wins = std::ranges::count_if(legal_moves(position), [&](Move move) {
        const auto ending = ending_of(after(position, move));
        return ending && ending->winner == position.turn();
    });
    return std::max<std::size_t>(static_cast<std::size_t>(wins), 1);
}

}  // namespace

bool BestAndRest::is_only_good_move(double margin) const {
    constexpr double holding = 35;  // About 1.7 pawns down.
    constexpr double winning = 75;  // About 3 pawns up.
    return best >= holding && rest < winning && best - rest >= margin;
}

int lines_to_compare(const Position& position) {
    return std::min(static_cast<int>(count_of_best(position)) + 1, Search::most_lines);
}

std::optional<BestAndRest> best_and_rest(const Position& position, const Evaluation& evaluation) {
    if (!evaluation.advantage) return std::nullopt;
    const double best = chances_of(position.turn(), *evaluation.advantage);
    const std::size_t equals = count_of_best(position);
    if (equals == legal_moves(position).size()) return BestAndRest{.best = best};
    if (evaluation.others.size() < equals) return std::nullopt;
    const auto& rest = evaluation.others[equals - 1].advantage;
    if (!rest) return std::nullopt;
    return BestAndRest{.best = best, .rest = chances_of(position.turn(), *rest)};
}

double chances_of(Color side, const Advantage& advantage) {
    return (side == Color::white ? advantage : advantage.reversed()).winning_chances();
}

}  // namespace chess
