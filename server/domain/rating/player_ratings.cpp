#include "server/domain/rating/player_ratings.hpp"

#include <algorithm>

namespace chess::server {

void PlayerRatings::set(const Category& category, const PlayerRating& rating) {
    const auto place = std::ranges::lower_bound(played_, category, {}, &Entry::category);
    if (place != played_.end() && place->category == category) {
        place->rating = rating;
    } else {
        played_.insert(place, {category, rating});
    }
}

std::optional<PlayerRating> PlayerRatings::find(const Category& category) const {
    const auto found = std::ranges::find(played_, category, &Entry::category);
    return found != played_.end() ? found->rating : starting();
}

std::vector<PlayerRatings::Entry> PlayerRatings::for_profile() const {
    PlayerRatings shown = *this;
    for (const std::string_view name : Category::usual_names) {
        const Category category{std::string(name)};
        if (const auto rating = find(category)) shown.set(category, *rating);
    }
    return std::move(shown.played_);
}

}  // namespace chess::server
