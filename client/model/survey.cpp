#include "client/model/survey.hpp"

#include <cmath>

#include <fmt/format.h>

#include "common/chess/legality.hpp"
#include "common/notation/san.hpp"
#include "common/notation/uci.hpp"
#include "common/pgn/phrases.hpp"

namespace chess::client {
namespace {

using pgn::MoveTree;
using pgn::Nag;

/// By the curve that Lichess publishes.
double accuracy_of(double loss) {
    return std::clamp(103.1668 * std::exp(-0.04354 * loss) - 3.1669, 1.0, 100.0);
}

std::string_view word_for(Nag mark) {
    if (mark == Nag::blunder) return "Blunder";
    return mark == Nag::mistake ? "Mistake" : "Inaccuracy";
}

}  // namespace

std::optional<Nag> mark_for(double loss) {
    if (loss >= 15) return Nag::blunder;
    if (loss >= 10) return Nag::mistake;
    return loss >= 5 ? std::optional(Nag::dubious) : std::nullopt;
}

std::vector<Move> moves_of(const Evaluation& evaluation, Position position, std::size_t most) {
    std::vector<Move> moves;
    for (const std::string& uci : evaluation.line) {
        const auto request = parse_uci(uci);
        const MoveResult move = resolve(position, request.value_or(MoveRequest()));
        if (!request || !move || moves.size() == most) break;
        pgn::play(position, moves.emplace_back(*move));
    }
    return moves;
}

std::optional<Evaluation> final_evaluation(const Position& position) {
    if (!legal_moves(position).empty()) return std::nullopt;
    return Evaluation{.advantage =
                          in_check(position) ? Advantage::mate(position.turn() == Color::black, 0) : Advantage()};
}

Survey::Survey(const MoveTree& tree) : position_(tree.start()), first_mover_(position_.turn()) {
    for (const MoveTree::Id id : tree.path_to(tree.end_of_line(MoveTree::root))) steps_.push_back(tree[id].step);
    skip_if_final();
}

void Survey::take(const Evaluation& evaluation) {
    evaluations_.push_back(evaluation);
    if (is_complete()) return sum_up();
    const pgn::Step played = steps_[evaluations_.size() - 1];
    const std::vector<Move> best = moves_of(evaluation, position_, 1);
    was_best_.push_back(!played || (!best.empty() && best.front() == *played));
    pgn::play(position_, played);
    skip_if_final();
}

void Survey::annotate(MoveTree& tree) const {
    constexpr std::size_t longest_variation = 6;
    Position position = tree.start();
    MoveTree::Id parent = MoveTree::root;
    for (std::size_t ply = 0; ply < steps_.size(); ++ply) {
        const MoveTree::Id id = tree[parent].children.front();
        std::string comment = pgn::without_commands(tree[id].comment, "[%eval");
        const std::vector<Move> better = moves_of(evaluations_[ply], position, longest_variation);
        if (const auto mark = mark_for(loss_at(ply)); mark && !better.empty()) {
            // An annotator's own mark stands, and an earlier pass is not repeated.
            if (std::ranges::none_of(tree[id].nags, pgn::judges_the_move))
                tree[id].nags.insert(tree[id].nags.begin(), *mark);
            if (comment.find(" was best.") == std::string::npos)
                comment += fmt::format("{}{}. {} was best.", comment.empty() ? "" : " ", word_for(*mark),
                                       to_san(position, better.front()));
            for (MoveTree::Id last = parent; const Move move : better) last = tree.find_or_add(last, move);
        }
        pgn::play(position, steps_[ply]);
        const std::string advantage = evaluations_[ply + 1].advantage.text();
        tree[id].comment =
            final_evaluation(position)
                ? comment
                : fmt::format("[%eval {}] {}", advantage.substr(advantage.starts_with('+') ? 1 : 0), comment);
        parent = id;
    }
}

void Survey::skip_if_final() {
    if (const auto over = final_evaluation(position_)) take(*over);
}

void Survey::sum_up() {
    for (const Color color : both_colors) {
        double count = 0;
        double sum = 0;
        double reciprocals = 0;
        for (std::size_t ply = color == first_mover_ ? 0 : 1; ply < steps_.size(); ply += 2) {
            if (const auto mark = mark_for(loss_at(ply))) ++reports_[color].marks[*mark];
            ++count;
            sum += accuracy_of(loss_at(ply));
            reciprocals += 1 / accuracy_of(loss_at(ply));
        }
        // The harmonic mean keeps one blunder from being lost among easy moves.
        if (count > 0) reports_[color].accuracy = (sum / count + count / reciprocals) / 2;
    }
}

double Survey::loss_at(std::size_t ply) const {
    if (was_best_[ply]) return 0;
    const double gain =
        evaluations_[ply + 1].advantage.winning_chances() - evaluations_[ply].advantage.winning_chances();
    return std::max((ply % 2 == 0) == (first_mover_ == Color::white) ? -gain : gain, 0.0);
}

}  // namespace chess::client
