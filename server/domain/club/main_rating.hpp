#pragma once

#include "server/domain/rating/rating.hpp"

namespace chess::server {

/// The one rating by which a list shows a member.
struct MainRating {
    PlayerRating rating;
    std::optional<Category> category;  ///< Nothing for a starting rating, which is that of all.
};

/// Of the category in which they have played most. Nothing if they have no rating at all.
inline std::optional<MainRating> main_rating_of(const PlayerRatings& ratings) {
    std::optional<MainRating> best;
    for (const auto& [category, rating] : ratings) {
        if (best && rating.games() <= best->rating.games()) continue;
        best = MainRating{rating, rating.games() > 0 ? std::optional(category) : std::nullopt};
    }
    return best;
}

}  // namespace chess::server
