#include "server/domain/analysis/analysis_run.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/pgn/record.hpp"
#include "server/domain/analysis/game_report.hpp"
#include "server/domain/computer/computer_seat.hpp"

namespace chess::server {

std::optional<Refusal> objection_to_analysing(const Match& match) {
    if (match.status() != Status::finished)
        return Refusal{ErrorCode::not_allowed, "A game can be analysed only once it is over."};
    if (match.game().ply() == 0) return Refusal{ErrorCode::not_allowed, "That game has no moves to analyse."};
    if (match.game().ply() <= proto::GameReport::most_plies) return std::nullopt;
    return Refusal{ErrorCode::not_allowed, fmt::format("That game is too long to analyse: the limit is {} moves.",
                                                       proto::GameReport::most_plies / 2)};
}

AnalysisRun::AnalysisRun(const Match& match)
    : code_(match.code()), game_(match.game()), analysis_(pgn::Record::of(game_, {}).moves) {
    for (const Color color : both_colors) {
        if (const auto& seat = match.seats()[color]; seat && is_person(*seat)) people_[color] = seat->id;
    }
}

std::optional<Search> AnalysisRun::next_search() const {
    std::optional<Search> search =
        finder_ ? finder_->next_search() : Search{.game = analysis_.line(), .time = time_per_position};
    if (!search) return std::nullopt;
    search->time = std::min(search->time, longest_search);
    search->game_name = "analysis of " + code_.str();
    return search;
}

void AnalysisRun::take(const Evaluation& evaluation) {
    if (finder_) {
        ++searches_for_puzzles_;
        return finder_->take(evaluation);
    }
    analysis_.take(evaluation);
    if (has_report())
        finder_.emplace(game_, analysis_, ByColor<bool>{people_.white.has_value(), people_.black.has_value()});
}

int AnalysisRun::percent_done() const {
    // How many searches the puzzles will take is not known, so each counts for one percent of what is left for them.
    constexpr int share_of_positions = 85;
    return std::min(analysis_.percent_done() * share_of_positions / 100 + searches_for_puzzles_, 99);
}

proto::GameReport AnalysisRun::report() const {
    return report_of(game_, analysis_);
}

std::vector<AnalysisRun::OwnPuzzle> AnalysisRun::puzzles(WallTime due) const {
    std::vector<OwnPuzzle> own;
    if (!finder_) return own;
    for (const MissedChance& chance : finder_->found()) {
        const auto& player = people_[chance.missed_by];
        if (!player) continue;
        KeptPuzzle kept{.puzzle = chance.puzzle, .origin = proto::PuzzleOrigin::own_game, .game = code_, .due = due};
        kept.puzzle.id = fmt::format("{}-{:03}", code_.str(), chance.ply);  // Those due together come in this order.
        own.push_back({.player = *player, .kept = std::move(kept)});
    }
    return own;
}

}  // namespace chess::server
