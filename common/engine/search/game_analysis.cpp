#include "common/engine/search/game_analysis.hpp"

#include <algorithm>
#include <cmath>

namespace chess {
namespace {

using pgn::MoveTree;
using pgn::Nag;

/// By the curve that Lichess publishes.
double accuracy_of(double loss) {
    return std::clamp(103.1668 * std::exp(-0.04354 * loss) - 3.1669, 1.0, 100.0);
}

}  // namespace

std::optional<Nag> mark_for(double loss) {
    if (loss >= 15) return Nag::blunder;
    if (loss >= 10) return Nag::mistake;
    return loss >= 5 ? std::optional(Nag::dubious) : std::nullopt;
}

GameAnalysis::GameAnalysis(const MoveTree& tree) : line_(tree.start()), first_mover_(tree.start().turn()) {
    for (const MoveTree::Id id : tree.path_to(tree.end_of_line(MoveTree::root))) steps_.push_back(tree[id].step);
    skip_if_final();
}

void GameAnalysis::take(const Evaluation& evaluation) {
    evaluations_.push_back(evaluation);
    if (is_complete()) return sum_up();
    const pgn::Step played = steps_[evaluations_.size() - 1];
    const std::vector<Move> best = moves_of(evaluation, line_.position(), 1);
    was_best_.push_back(!played || (!best.empty() && best.front() == *played));
    line_.play(played);
    skip_if_final();
}

void GameAnalysis::skip_if_final() {
    if (const auto over = final_evaluation(line_.position())) take(*over);
}

void GameAnalysis::sum_up() {
    for (const Color color : both_colors) {
        double count = 0;
        double sum = 0;
        double reciprocals = 0;
        for (std::size_t ply = color == first_mover_ ? 0 : 1; ply < steps_.size(); ply += 2) {
            reports_[color].accuracy.reset();
            const auto loss = loss_at(ply);
            if (!loss) continue;
            if (const auto mark = mark_at(ply)) ++reports_[color].marks[*mark];
            ++count;
            sum += accuracy_of(*loss);
            reciprocals += 1 / accuracy_of(*loss);
        }
        // The harmonic mean keeps one blunder from being lost among easy moves.
        if (count > 0) reports_[color].accuracy = (sum / count + count / reciprocals) / 2;
    }
}

std::optional<double> GameAnalysis::loss_at(std::size_t ply) const {
    const auto& before = evaluations_[ply].advantage;
    const auto& after = evaluations_[ply + 1].advantage;
    if (!before || !after) return std::nullopt;
    if (was_best_[ply]) return 0;
    const double gain = after->winning_chances() - before->winning_chances();
    return std::max((ply % 2 == 0) == (first_mover_ == Color::white) ? -gain : gain, 0.0);
}

}  // namespace chess
