#pragma once

#include <span>

#include "server/domain/vocabulary.hpp"

// Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system". Each game is a rating period of its own.

namespace chess::server {

/// Glicko-2's three numbers.
struct Rating {
    static constexpr double most_deviation = 350;

    double value = 1500;
    double deviation = most_deviation;
    double volatility = 0.06;
};

/// One game of a rating period, seen from one side.
struct RatedGame {
    Rating opponent;
    double score = 0;  ///< 1 for a win, 0.5 for a draw.
};

/// The rating after one period with these games, of which there must be at least one.
Rating after_period(const Rating& rating, std::span<const RatedGame> games);

/// A player's rating in one category, as their last game left it.
class PlayerRating {
public:
    static constexpr double provisional_deviation = 110;

    /// This many days without a game add the uncertainty of one period.
    static constexpr double days_per_period = 5;

    PlayerRating() = default;
    PlayerRating(Rating rating, WallTime last_game, int games)
        : rating_(rating), last_game_(last_game), games_(games) {}

    const Rating& last_rating() const { return rating_; }
    WallTime last_game() const { return last_game_; }
    int games() const { return games_; }

    /// With the deviation grown over the whole days since the last game.
    Rating at(WallTime now) const;
    proto::ShownRating shown_at(WallTime now) const;

    /// From when the rating is provisional, if no game comes before.
    WallTime provisional_from() const;

    PlayerRating after(const PlayerRating& opponent, double score, WallTime now) const;

private:
    Rating rating_;
    WallTime last_game_;
    int games_ = 0;
};

}  // namespace chess::server
