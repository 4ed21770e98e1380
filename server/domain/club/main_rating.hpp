#pragma once

#include <concepts>

#include "server/domain/rating/player_ratings.hpp"

namespace chess::server {

/// The one rating by which a list shows a member.
struct MainRating {
    PlayerRating rating;
    std::optional<Category> category;  ///< Nothing for a starting rating, which is that of all.
};

/// Of the categories that may be shown, the one in which they have played most, or else any starting rating.
std::optional<MainRating> main_rating_of(const PlayerRatings& ratings,
                                         const std::predicate<const Category&> auto& is_shown) {
    std::optional<MainRating> best;
    if (const auto starting = ratings.starting()) best = MainRating{*starting, std::nullopt};
    for (const auto& [category, rating] : ratings.played()) {
        if (is_shown(category) && (!best || rating.games() > best->rating.games())) best = MainRating{rating, category};
    }
    return best;
}

}  // namespace chess::server
