#include "common/puzzles/puzzle_finder.hpp"

#include <algorithm>

#include "common/chess/legality.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"
#include "common/puzzles/only_move.hpp"
#include "common/puzzles/puzzle_themes.hpp"
#include "common/variants/built_in.hpp"

namespace chess {
namespace {

Puzzle puzzle_of(const Game& line, double chances) {
    const Variant& variant = line.position().variant();
    Puzzle puzzle{.fen = to_fen(line.position_at(0)),
                  .themes = estimate_themes(line, chances),
                  .variant = std::string(variant.name())};
    for (const MoveCommand& played : line.history()) puzzle.moves.push_back(to_uci(played.move(), variant));
    puzzle.rating = estimate_rating(line, puzzle.themes);
    return puzzle;
}

}  // namespace

PuzzleFinder::PuzzleFinder(const Game& game, const GameAnalysis& analysis, ByColor<bool> wanted) {
    const Variant& variant = game.position().variant();
    if (built_in_named(variant.name()) != &variant) return;

    // The analysis is shallower, so what it puts a little short of a puzzle is worth a look.
    constexpr double allowance = 5;
    Position earlier = game.position_at(0);
    for (std::size_t ply = 1; ply < analysis.plies(); ++ply) {
        const Move provoking = game.history()[ply - 1].move();
        const Position start = std::exchange(earlier, after(earlier, provoking));
        const Color side = earlier.turn();
        const Evaluation& before = analysis.evaluations()[ply];
        const auto& result = analysis.evaluations()[ply + 1].advantage;
        if (!wanted[side] || !analysis.mark_at(ply) || !before.advantage || !result) continue;

        const BestAndRest seen{.best = chances_of(side, *before.advantage), .rest = chances_of(side, *result)};
        const std::vector<Move> better = moves_of(before, earlier, 1);
        if (better.empty() || !seen.is_only_good_move(margin - allowance)) continue;
        Game line(start);
        line.play_unchecked(provoking);
        waiting_.push_back({.ply = static_cast<int>(ply),
                            .played = game.history()[ply].move(),
                            .better = better.front(),
                            .loss = seen.best - seen.rest,
                            .depth = before.depth,
                            .line = std::move(line)});
    }
    std::ranges::sort(waiting_, {}, [](const Mistake& mistake) { return std::pair(mistake.loss, -mistake.ply); });
}

std::optional<Search> PuzzleFinder::next_search() const {
    if (waiting_.empty()) return std::nullopt;
    const Mistake& mistake = waiting_.back();
    return Search{.game = mistake.line,
                  .time = search_time,
                  .depth = mistake.depth + extra_depth,
                  .lines = lines_to_compare(mistake.line.position())};
}

void PuzzleFinder::take(const Evaluation& evaluation) {
    if (waiting_.empty()) return;
    ++searches_;
    if (follow(waiting_.back(), evaluation)) return;
    conclude(waiting_.back());
    waiting_.pop_back();
    // A chance that stayed open for several moves makes one puzzle.
    std::erase_if(waiting_, [this](const Mistake& mistake) { return is_known(mistake.better); });
    if (found_.size() == most_puzzles || searches_ >= search_budget) waiting_.clear();
}

bool PuzzleFinder::follow(Mistake& mistake, const Evaluation& evaluation) {
    Game& line = mistake.line;
    const std::vector<Move> moves = moves_of(evaluation, line.position(), 2);
    const auto choice = best_and_rest(line.position(), evaluation);
    if (moves.empty() || !choice || !choice->is_only_good_move(margin)) return false;
    if (line.ply() == 1 && moves.front() == mistake.played) return false;

    const bool had_a_choice = legal_moves(line.position()).size() > 1;
    line.play_unchecked(moves.front());
    if (had_a_choice || line.outcome()) {
        mistake.proven_plies = line.ply();
        mistake.chances = choice->best;
    }
    if (line.outcome() || moves.size() < 2 || line.ply() == 2 * longest_solution) return false;
    line.play_unchecked(moves.back());
    return !line.outcome();
}

void PuzzleFinder::conclude(Mistake& mistake) {
    Game& line = mistake.line;
    if (mistake.proven_plies == 0) return;
    while (line.ply() > mistake.proven_plies) line.undo();
    const Move first = line.history()[1].move();
    if (is_known(first)) return;
    first_moves_.push_back(first);
    found_.push_back(
        {.puzzle = puzzle_of(line, mistake.chances), .ply = mistake.ply, .missed_by = line.position_at(1).turn()});
}

bool PuzzleFinder::is_known(Move first) const {
    return std::ranges::count(first_moves_, first) > 0;
}

}  // namespace chess
