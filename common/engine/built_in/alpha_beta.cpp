#include "common/engine/built_in/alpha_beta.hpp"

#include <algorithm>
#include <cmath>

#include "common/chess/legality.hpp"
#include "common/chess/repetition.hpp"
#include "common/notation/uci.hpp"

namespace chess {
namespace {

Evaluator::Noise noise_for(const Search& search) {
    constexpr double most_noise = 20;
    return {.amount = static_cast<int>(std::lround((1 - search.skill) * most_noise)),
            .seed = std::hash<std::string>()(search.game_name)};
}

}  // namespace

AlphaBeta::AlphaBeta(const Search& search, Budget& budget)
    : budget_(budget),
      most_depth_(std::clamp(search.depth.value_or(most_plies), 1, most_plies / 2)),
      lines_(std::clamp(search.lines, 1, Search::most_lines)),
      position_(search.game.start()),
      evaluator_(position_.piece_set(), noise_for(search)),
      order_(evaluator_.values()) {
    for (const Move move : search.game.moves()) {
        prints_.push_back(fingerprint(position_));
        MoveCommand(move).execute(position_);
    }
}

Move AlphaBeta::best_move(const Report& report) {
    const std::uint64_t print = fingerprint(position_);
    Frame& root = frame();
    order_.list_all(position_, print, root.candidates);
    Move best = root.candidates.front().move;
    if (root.candidates.size() == 1 && !report) return best;

    for (int depth = 1; depth <= most_depth_; ++depth) {
        const int score = search_moves(print, depth, -win, win);
        // The best move so far is tried first, so one that beat it counts even if the round was cut short.
        if (!root.best_line.empty()) best = root.best_line.front();
        if (budget_.is_spent()) break;
        if (report) {
            Evaluation evaluation = evaluation_of(score, depth);
            add_other_lines(evaluation, print);
            if (budget_.is_spent()) break;
            report(evaluation);
        }
        const bool is_decided = lines_ == 1 && win - std::abs(score) <= depth;
        if (is_decided || !budget_.allows_deeper_search()) break;
    }
    return best;
}

void AlphaBeta::add_other_lines(Evaluation& evaluation, std::uint64_t print) {
    const Frame& root = frame();
    const std::size_t wanted = std::min(static_cast<std::size_t>(lines_), root.candidates.size());
    while (excluded_.size() + 1 < wanted && !root.best_line.empty() && !budget_.is_spent()) {
        excluded_.push_back(root.best_line.front());
        evaluation.others.push_back(evaluation_of(search_moves(print, evaluation.depth, -win, win), evaluation.depth));
    }
    excluded_.clear();
}

template <class Judge>
int AlphaBeta::trying(Move move, Judge judge) {
    MoveCommand command(move);
    command.execute(position_);
    ++ply_;
    frame().best_line.clear();
    const int score = -judge();
    --ply_;
    command.undo(position_);
    return score;
}

int AlphaBeta::search(int depth, int alpha, int beta) {
    const std::uint64_t print = fingerprint(position_);
    if (is_drawn(print)) return 0;
    if (depth <= 0 || ply_ >= most_plies - most_loud_plies) return follow_captures(most_loud_plies, alpha, beta);
    return budget_.spend() ? search_moves(print, depth, alpha, beta) : 0;
}

int AlphaBeta::search_moves(std::uint64_t print, int depth, int alpha, int beta) {
    constexpr std::size_t likely_moves = 4;
    auto& [candidates, best_line] = frame();
    order_.list_all(position_, print, candidates);
    if (candidates.empty()) return final_score();
    const bool is_partial = ply_ == 0 && !excluded_.empty();
    if (is_partial)
        std::erase_if(candidates, [&](const Candidate& one) { return std::ranges::count(excluded_, one.move) > 0; });

    // A check or a forced move costs no depth: there are few replies, and the line is not over.
    const bool is_forced = ply_ > 0 && (candidates.size() == 1 || in_check(position_));
    const int depth_left = is_forced ? depth : depth - 1;
    const Candidate* best = nullptr;
    prints_.push_back(print);
    for (std::size_t tried = 0; tried < candidates.size() && alpha < beta; ++tried) {
        const Candidate& candidate = candidates[tried];
        const bool is_unlikely = tried >= likely_moves && candidate.is_quiet && !is_forced && ply_ > 0;
        const int score =
            trying(candidate.move, [&] { return search_reply(tried == 0, is_unlikely, depth_left, -beta, -alpha); });
        if (budget_.is_spent()) break;
        if (score <= alpha) continue;
        alpha = score;
        best = &candidate;
        best_line = frame(1).best_line;
        best_line.insert(best_line.begin(), candidate.move);
    }
    prints_.pop_back();
    if (best != nullptr && !is_partial) order_.note_best(position_, print, *best, depth);
    return alpha;
}

/// Any move but the first is probably worse, which a narrow window shows cheaply; for an unlikely one, a shallower
/// search will do. Only a move that passes that test is searched in full.
int AlphaBeta::search_reply(bool is_first, bool is_unlikely, int depth, int alpha, int beta) {
    const bool is_shallower = is_unlikely && depth >= 2 && !in_check(position_);
    if (is_shallower || (!is_first && beta - alpha > 1)) {
        const int score = search(is_shallower ? depth - 1 : depth, beta - 1, beta);
        if (score >= beta) return score;
    }
    return search(depth, alpha, beta);
}

/// The quiescence search: a position is judged only once nothing is left hanging in it.
int AlphaBeta::follow_captures(int plies_left, int alpha, int beta) {
    if (!budget_.spend()) return 0;
    const bool is_in_check = in_check(position_);
    std::vector<Candidate>& candidates = frame().candidates;
    const std::size_t legal = order_.list_loud(position_, !is_in_check, candidates);
    if (legal == 0) return final_score();
    if (plies_left == 0) return evaluator_.evaluate(position_);

    // Only a side that has a quiet move can leave things as they stand.
    if (candidates.size() < legal) alpha = std::max(alpha, evaluator_.evaluate(position_));
    for (const Candidate& candidate : candidates) {
        if (alpha >= beta || budget_.is_spent()) break;
        alpha = std::max(alpha, trying(candidate.move, [&] { return follow_captures(plies_left - 1, -beta, -alpha); }));
    }
    return alpha;
}

/// One repetition counts, since what was worth repeating once is worth it again.
bool AlphaBeta::is_drawn(std::uint64_t print) const {
    std::ptrdiff_t reach = std::ssize(prints_);
    if (!position_.variant().traits().pockets) {
        const int reversible = position_.state().reversible_plies;
        if (reversible >= fifty_moves_in_plies) return has_legal_move(position_);
        reach = std::min<std::ptrdiff_t>(reach, reversible);
    }
    return std::find(prints_.end() - reach, prints_.end(), print) != prints_.end();
}

int AlphaBeta::final_score() const {
    const auto winner = ending_of(position_).value_or(no_result()).winner;
    if (!winner) return 0;
    return winner == position_.turn() ? win - ply_ : ply_ - win;
}

Evaluation AlphaBeta::evaluation_of(int score, int depth) const {
    const int for_white = position_.turn() == Color::white ? score : -score;
    Evaluation evaluation{.advantage = Advantage::centipawns(for_white), .depth = depth};
    if (const int plies = win - std::abs(score); plies <= most_plies)
        evaluation.advantage = Advantage::mate(for_white > 0, (plies + 1) / 2);
    for (const Move move : frames_.front().best_line) evaluation.line.push_back(to_uci(move, position_.variant()));
    return evaluation;
}

}  // namespace chess
