#include "server/doors/lichess/shapes/players.hpp"

#include <algorithm>

#include "server/domain/computer/computer_seat.hpp"
#include "server/domain/rating/rating.hpp"
#include "server/doors/lichess/shapes/terms.hpp"

namespace chess::server::lichess {
namespace {

proto::ShownRating rating_of_a_newcomer() {
    return PlayerRating().shown_at({});
}

RatingJson rating_json(const proto::Standing& standing) {
    constexpr std::size_t recent_games = 12;
    const std::vector<int>& course = standing.course;
    const int progress =
        course.empty() ? 0 : course.back() - course[course.size() - 1 - std::min(course.size() - 1, recent_games)];
    return {.games = standing.games, .rating = standing.rating, .deviation = standing.deviation, .progress = progress};
}

/// Clients count on the five of standard chess being there. Lichess has no rating for games without a clock.
RatingsJson ratings_json(const std::vector<proto::Standing>& standings) {
    const RatingJson unplayed{.rating = rating_of_a_newcomer(), .deviation = static_cast<int>(Rating::most_deviation)};
    RatingsJson ratings;
    for (const Category::Usual usual :
         {Category::bullet, Category::blitz, Category::rapid, Category::classical, Category::correspondence}) {
        const Category category(usual);
        const auto found = std::ranges::find(standings, category, &proto::Standing::category);
        ratings.by_perf.emplace_back(category.str(), found != standings.end() ? rating_json(*found) : unplayed);
    }
    for (const proto::Standing& standing : standings) {
        if (const VariantName variant = standing.category.variant(); variant != VariantName())
            ratings.by_perf.emplace_back(variant_json(variant).key, rating_json(standing));
    }
    return ratings;
}

}  // namespace

std::string user_id_of(const PlayerInfo& player) {
    return text::folded(player.name);
}

std::optional<int> ai_level_of(const PlayerInfo& player) {
    if (!is_computer(player.id)) return std::nullopt;
    for (int level = Level::lowest; level <= Level::highest; ++level) {
        if (computer_at(Level(level)).id == player.id) return level;
    }
    return std::nullopt;
}

proto::ShownRating rating_or_default(const PlayerInfo& player) {
    return player.rating.value_or(rating_of_a_newcomer());
}

PlayerJson PlayerJson::of(const PlayerInfo& player) {
    PlayerJson shape{.id = user_id_of(player), .name = player.name, .ai_level = ai_level_of(player)};
    if (player.bot && !shape.ai_level) shape.title = "BOT";
    if (player.rating) {
        shape.rating = player.rating->value;
        shape.provisional = player.rating->provisional;
    }
    return shape;
}

UserJson UserJson::of(const proto::PlayerStatus& status, const std::string& site) {
    UserJson user{.player = PlayerJson::of(status.profile.player),
                  .perfs = ratings_json(status.profile.standings),
                  .url = site + "/club"};
    if (status.game) user.playing = url_of(*status.game, site);
    return user;
}

std::string url_of(const GameCode& game, const std::string& site) {
    return site + "/g/" + game.str();
}

}  // namespace chess::server::lichess
