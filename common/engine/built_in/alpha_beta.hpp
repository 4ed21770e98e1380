#pragma once

#include <functional>
#include <vector>

#include "common/engine/built_in/budget.hpp"
#include "common/engine/built_in/evaluator.hpp"
#include "common/engine/built_in/move_order.hpp"
#include "common/engine/search/evaluation.hpp"

namespace chess {

/// One search for the best move in any variant, on the caller's thread. It looks one ply further each time round until
/// its budget is spent, and follows captures beyond that.
class AlphaBeta {
public:
    using Report = std::function<void(const Evaluation&)>;

    /// The budget must outlive it.
    AlphaBeta(const Search& search, Budget& budget);

    /// A legal move, however small the budget. `report`, which may be empty, hears of each depth that is finished.
    Move best_move(const Report& report = {});

private:
    /// No line is followed further, which bounds the stack.
    static constexpr int most_plies = 64;
    static constexpr int most_loud_plies = 8;

    /// Scores are for the side to move. A win is this, less the plies to it, so that the quickest is the best.
    static constexpr int win = 2 * Evaluator::largest;

    /// What the search needs at one ply, kept off the stack and used again.
    struct Frame {
        std::vector<Candidate> candidates;
        std::vector<Move> best_line;
    };

    /// These return the score if it is between `alpha` and `beta`, and otherwise one at or beyond the nearer of them.
    /// Once the budget is spent, what they return means nothing.
    int search(int depth, int alpha, int beta);
    int search_moves(std::uint64_t print, int depth, int alpha, int beta);
    int search_reply(bool is_first, bool is_unlikely, int depth, int alpha, int beta);
    int follow_captures(int plies_left, int alpha, int beta);

    /// The score of the position after the move, as `judge` gives it.
    template <class Judge>
    int trying(Move move, Judge judge);

    /// Searches the root again for each further line that is wanted, without the first moves of those before it.
    void add_other_lines(Evaluation& evaluation, std::uint64_t print);

    bool is_drawn(std::uint64_t print) const;
    int final_score() const;
    Evaluation evaluation_of(int score, int depth) const;
    Frame& frame(int plies_on = 0) { return frames_[static_cast<std::size_t>(ply_ + plies_on)]; }

    Budget& budget_;
    int most_depth_;
    int lines_;
    std::vector<Move> excluded_;  ///< At the root.
    Position position_;
    Evaluator evaluator_;
    MoveOrder order_;
    std::vector<std::uint64_t> prints_;  ///< Of the positions before this one, in the game and in the search.
    std::vector<Frame> frames_ = std::vector<Frame>(most_plies + 1);
    int ply_ = 0;
};

}  // namespace chess
