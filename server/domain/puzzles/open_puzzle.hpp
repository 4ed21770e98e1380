#pragma once

#include <optional>

#include "common/puzzles/puzzle_attempt.hpp"
#include "server/domain/puzzles/kept_puzzle.hpp"
#include "server/domain/rating/rating.hpp"

namespace chess::server {

/// A puzzle that a player has before them, and what is at stake in it.
struct OpenPuzzle {
    /// Glicko-2 would take some 500 points from a newcomer who slips in a puzzle far below 1500, as those of many
    /// themes are. One puzzle says less than that about anyone.
    static constexpr double largest_rating_step = 120;

    KeptPuzzle source;  ///< As it would be kept, if it is not yet.
    PuzzleAttempt attempt;
    bool is_rated = false;  ///< Only at their first sight of one that is not their own.
    proto::ShownRating players_rating;
    std::optional<WallTime> due_again;

    /// Whether it has been failed or solved. A failure counts at once, so that leaving does not undo it.
    bool is_decided() const { return !attempt.is_clean() || attempt.is_over(); }

    /// The player's rating after it has been decided.
    PlayerRating rated(const PlayerRating& before, WallTime now) const;

    proto::PuzzleReply reply(WallTime now) const;
};

}  // namespace chess::server
