#pragma once

#include <optional>
#include <vector>

#include "server/domain/match/boxed.hpp"
#include "server/domain/rating/rating.hpp"

namespace chess::server {

/// One player's ratings. A member who was imported with a rating has that wherever they have not played, which includes
/// variants that the server has yet to get.
class PlayerRatings {
public:
    struct Entry {
        Category category;
        PlayerRating rating;
    };

    void set(const Category& category, const PlayerRating& rating);
    void set_starting(const PlayerRating& rating) { starting_ = rating; }

    /// Nothing if they have neither played there nor have a starting rating.
    std::optional<PlayerRating> find(const Category& category) const;

    /// A new player's, where there is none.
    PlayerRating in(const Category& category) const { return find(category).value_or(PlayerRating()); }

    /// These two are in the order of their categories. A profile adds any starting rating in the usual ones.
    const std::vector<Entry>& played() const { return played_; }
    std::vector<Entry> for_profile() const;

    std::optional<PlayerRating> starting() const { return starting_.unboxed(); }

private:
    std::vector<Entry> played_;
    Boxed<PlayerRating> starting_;
};

}  // namespace chess::server
