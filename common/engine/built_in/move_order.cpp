#include "common/engine/built_in/move_order.hpp"

#include <algorithm>
#include <limits>

#include "common/chess/legality.hpp"

namespace chess {
namespace {

constexpr int most_merit = 1 << 20;
constexpr int promise_of_a_loud_move = 2 * most_merit;

bool is_loud(const Position& position, Move move) {
    return position.victim_of(move) != nullptr || move.promotion() ||
           (position.variant().traits().goal.contains(move.to()) && position.mover_of(move).traits().royal);
}

void put_likeliest_first(std::vector<Candidate>& candidates) {
    std::ranges::sort(candidates, std::greater(), &Candidate::promise);
}

}  // namespace

void MoveOrder::list_all(const Position& position, std::uint64_t print, std::vector<Candidate>& candidates) const {
    const Move best_before = best_moves_[print % positions_kept];
    candidates.clear();
    for (const Move move : legal_moves(position)) {
        candidates.push_back(rate(position, move));
        if (move == best_before) candidates.back().promise = std::numeric_limits<int>::max();
    }
    put_likeliest_first(candidates);
}

std::size_t MoveOrder::list_loud(const Position& position, bool skips_quiet, std::vector<Candidate>& candidates) const {
    const MoveList moves = legal_moves(position);
    candidates.clear();
    for (const Move move : moves) {
        if (!skips_quiet || is_loud(position, move)) candidates.push_back(rate(position, move));
    }
    put_likeliest_first(candidates);
    return moves.size();
}

void MoveOrder::note_best(const Position& position, std::uint64_t print, const Candidate& best, int depth) {
    best_moves_[print % positions_kept] = best.move;
    if (!best.is_quiet) return;
    int& merit = merits_[merit_index(position, best.move)];
    merit = std::min(merit + depth * depth, most_merit);
}

Candidate MoveOrder::rate(const Position& position, Move move) const {
    if (!is_loud(position, move)) return {.move = move, .promise = merits_[merit_index(position, move)]};
    int gain = 0;
    if (const Piece* victim = position.victim_of(move)) gain += values_.of(victim->kind());
    if (const auto promotion = move.promotion()) gain += values_.of(*promotion);
    // The largest gain first, and by the cheapest piece.
    return {.move = move,
            .promise = promise_of_a_loud_move + 16 * gain - values_.of(position.mover_of(move).kind()),
            .is_quiet = false};
}

std::size_t MoveOrder::merit_index(const Position& position, Move move) {
    const auto side = static_cast<std::size_t>(position.turn());
    return (side * Kind::count + position.mover_of(move).kind().index()) * board::square_count + move.to().index();
}

}  // namespace chess
