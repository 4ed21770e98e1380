#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "proto/history/records.hpp"
#include "server/domain/match/match.hpp"
#include "server/domain/rating/player_ratings.hpp"

namespace chess::server {

/// How a game came out, if it has a result.
struct GameResult {
    GameCode game;
    ByColor<PlayerId> players;
    std::optional<Color> winner;
    std::optional<Category> stake;
    WallTime at;
    ByColor<std::optional<proto::ShownRating>> seated_with;  ///< The ratings that the seats show.
    VariantName variant;
};

struct RatingUpdate {
    Category category = Category::blitz;
    int shown_before = 0;
    int shown_after = 0;
    PlayerRating rating;
};

/// What a result means for one of its players.
struct PlayerResult {
    GameCode game;
    PlayerId player;
    PlayerId opponent;
    int half_points = 0;
    std::optional<RatingUpdate> update;
    VariantName variant;
};

/// Nothing for an ending without a result, such as an abort.
std::optional<GameResult> result_from(const Match& match, const Ended& ending, WallTime at);

/// One for each player, White first; one who played both sides gets White's alone. `ratings_of` gives nothing for a
/// player without an account, which the operator may have deleted during the game. Their opponent is then rated against
/// what their seat shows.
std::vector<PlayerResult> settle(const GameResult& result,
                                 const std::function<std::optional<PlayerRatings>(const PlayerId&)>& ratings_of);

/// From the two ends of a game's log, without its moves or rating changes. Nothing unless the game has a result and
/// those events can be read.
std::optional<proto::GameSummary> summarize(const GameCode& game, Revision length,
                                            const std::function<std::optional<Event>(Revision)>& event_at);

}  // namespace chess::server
