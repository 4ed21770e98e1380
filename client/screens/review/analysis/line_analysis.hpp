#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/engine/search/game_analysis.hpp"
#include "proto/analysis/requests.hpp"

namespace chess::client {

/// From the first move to the last.
std::vector<pgn::MoveTree::Id> main_line_of(const pgn::MoveTree& tree);
std::vector<pgn::Step> main_steps_of(const pgn::MoveTree& tree);
bool main_line_starts_with(const pgn::MoveTree& tree, const std::vector<pgn::Step>& steps);

/// The analysis of a main line, which knows where it came from and which moves it is about.
class LineAnalysis : public GameAnalysis {
public:
    enum class Source : std::uint8_t { own_engine, server, comments };

    /// Has yet to take its first evaluation.
    static LineAnalysis by_own_engine(const pgn::MoveTree& tree) { return {tree, Source::own_engine}; }
    static LineAnalysis from_report(const pgn::MoveTree& tree, const proto::GameReport& report);

    /// Nothing unless at least half of the moves have an [%eval].
    static std::optional<LineAnalysis> from_comments(const pgn::MoveTree& tree);

    Source source() const { return source_; }

    /// Whether that main line still has its moves. It may have gained more.
    bool fits(const pgn::MoveTree& tree) const { return main_line_starts_with(tree, moves_); }

    /// For comments that have scores and mark no mistake: the mark that the move at that ply, from 0, deserves.
    std::optional<pgn::Nag> implied_mark(std::size_t ply) const;

private:
    LineAnalysis(const pgn::MoveTree& tree, Source source)
        : GameAnalysis(tree), source_(source), moves_(main_steps_of(tree)) {}

    /// One for each position. Any that are missing have no score.
    void take_all(const std::vector<Evaluation>& given);

    Source source_;
    std::vector<pgn::Step> moves_;
    bool implies_marks_ = false;
};

constexpr bool is_a_mistake(pgn::Nag mark) {
    return mark == pgn::Nag::dubious || mark == pgn::Nag::mistake || mark == pgn::Nag::blunder;
}

}  // namespace chess::client
