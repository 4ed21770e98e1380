#pragma once

#include <map>

#include "common/engine/search/evaluation.hpp"
#include "common/engine/search/played_line.hpp"
#include "common/pgn/move_tree.hpp"

namespace chess {

/// The mark for a move that loses so many percentage points of winning chances.
std::optional<pgn::Nag> mark_for(double loss);

/// An engine's pass over a game's main line, a position at a time.
class GameAnalysis {
public:
    struct Report {
        std::optional<double> accuracy = 100;  ///< In percent. Nothing if none of the moves could be judged.
        std::map<pgn::Nag, int> marks;
    };

    explicit GameAnalysis(const pgn::MoveTree& tree);

    bool is_complete() const { return evaluations_.size() > steps_.size(); }
    int percent_done() const { return static_cast<int>(100 * evaluations_.size() / (steps_.size() + 1)); }
    std::size_t plies() const { return steps_.size(); }

    /// The one to evaluate next.
    const PlayedLine& line() const { return line_; }
    void take(const Evaluation& evaluation);

    /// From the start position on, as far as it has got.
    const std::vector<Evaluation>& evaluations() const { return evaluations_; }

    /// These two are for when it is complete.
    const Report& report(Color color) const { return reports_[color]; }
    std::optional<pgn::Nag> mark_at(std::size_t ply) const { return mark_for(loss_at(ply).value_or(0)); }

private:
    void skip_if_final();
    void sum_up();

    /// What the move at that ply, from 0, cost its side. Nothing if a score is missing.
    std::optional<double> loss_at(std::size_t ply) const;

    PlayedLine line_;
    Color first_mover_;
    std::vector<pgn::Step> steps_;
    std::vector<Evaluation> evaluations_;
    std::vector<bool> was_best_;
    ByColor<Report> reports_;
};

}  // namespace chess
