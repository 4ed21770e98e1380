#include "server/domain/puzzles/open_puzzle.hpp"

#include <algorithm>

#include "server/domain/match/report.hpp"

namespace chess::server {

PlayerRating OpenPuzzle::rated(const PlayerRating& before, WallTime now) const {
    // An imported rating comes from many solvers, and the others from an estimate, which should move a player's less.
    const double deviation = source.origin == proto::PuzzleOrigin::imported ? 80 : 200;
    const PlayerRating opponent({.value = static_cast<double>(source.puzzle.rating), .deviation = deviation}, now, 0);
    const PlayerRating unbounded = before.after(opponent, attempt.is_clean() ? 1 : 0, now);
    const double from = before.last_rating().value;
    Rating rating = unbounded.last_rating();
    rating.value = std::clamp(rating.value, from - largest_rating_step, from + largest_rating_step);
    return {rating, now, unbounded.games()};
}

proto::PuzzleReply OpenPuzzle::reply(WallTime now) const {
    const Game& game = attempt.game();
    proto::PuzzleView view{.id = source.puzzle.id,
                           .origin = source.origin,
                           .game = source.game,
                           .variant = game.position().variant(),
                           .color = attempt.solver(),
                           .positions = replay_of(game, 0)->positions,
                           .is_over = attempt.is_over(),
                           .is_failed = !attempt.is_clean()};
    if (attempt.is_over()) {
        view.rating = source.puzzle.rating;
        view.themes = source.puzzle.themes;
        if (due_again) view.due_again = std::max(*due_again - now, Millis::zero());
    } else {
        view.legal = legal_in_uci(game.position());
    }
    return {.puzzle = std::move(view), .rating = players_rating};
}

}  // namespace chess::server
