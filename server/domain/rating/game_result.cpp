#include "server/domain/rating/game_result.hpp"

namespace chess::server {
namespace {

/// As uncertain as a rating that is shown so can be.
PlayerRating rating_behind(const std::optional<proto::ShownRating>& shown, WallTime now) {
    if (!shown) return {};
    const double deviation = shown->provisional ? Rating::most_deviation : PlayerRating::provisional_deviation;
    return {{.value = static_cast<double>(shown->value), .deviation = deviation}, now, 0};
}

}  // namespace

std::optional<GameResult> result_from(const Match& match, const Ended& ending, WallTime at) {
    const auto& [white, black] = match.seats();
    if (!white || !black || ending.outcome.reason == Reason::aborted) return std::nullopt;
    return GameResult{.game = match.code(),
                      .players = {white->id, black->id},
                      .winner = ending.outcome.winner,
                      .stake = match.terms().stake(),
                      .at = at,
                      .seated_with = {white->rating, black->rating},
                      .variant = match.terms().variant.name()};
}

std::vector<PlayerResult> settle(const GameResult& result,
                                 const std::function<std::optional<PlayerRatings>(const PlayerId&)>& ratings_of) {
    ByColor<std::optional<PlayerRatings>> ratings;
    if (result.stake) ratings = {ratings_of(result.players.white), ratings_of(result.players.black)};
    std::vector<PlayerResult> results;
    for (const Color color : both_colors) {
        PlayerResult& own = results.emplace_back(PlayerResult{.game = result.game,
                                                              .player = result.players[color],
                                                              .opponent = result.players[opposite(color)],
                                                              .half_points = 1,
                                                              .variant = result.variant});
        if (result.winner) own.half_points = result.winner == color ? 2 : 0;
        if (own.player == own.opponent) break;
        const auto& mine = ratings[color];
        const auto& theirs = ratings[opposite(color)];
        if (!result.stake || !mine) continue;
        const PlayerRating opponent =
            theirs ? theirs->in(*result.stake) : rating_behind(result.seated_with[opposite(color)], result.at);
        const PlayerRating before = mine->in(*result.stake);
        const PlayerRating after = before.after(opponent, own.half_points / 2.0, result.at);
        own.update = {*result.stake, before.shown_at(result.at).value, after.shown_at(result.at).value, after};
    }
    return results;
}

std::optional<proto::GameSummary> summarize(const GameCode& game, Revision length,
                                            const std::function<std::optional<Event>(Revision)>& event_at) {
    constexpr Revision both_seated = 3;
    proto::GameSummary summary{.game = game};
    for (Revision revision = 1; revision <= both_seated; ++revision) {
        const auto event = event_at(revision);
        if (!event) return std::nullopt;
        if (const auto* seated = std::get_if<Seated>(&event->change)) summary.players[seated->color] = seated->player;
        if (const auto* terms = std::get_if<Opened>(&event->change)) {
            summary.variant = terms->variant.name();
            summary.clock = terms->time_control;
            summary.rated = terms->rated;
            summary.days = terms->days;
            summary.opened_at = event->at;
        }
    }
    // Only talk of a rematch follows an ending, so the search goes backwards and stops at the last move.
    for (Revision revision = length; revision > both_seated; --revision) {
        const auto event = event_at(revision);
        if (!event || std::holds_alternative<Moved>(event->change)) break;
        const auto* ended = std::get_if<Ended>(&event->change);
        if (ended == nullptr) continue;
        if (ended->outcome.reason == Reason::aborted) break;
        summary.finished_at = event->at;
        summary.result = result_of(ended->outcome);
        summary.reason = ended->outcome.reason;
        return summary;
    }
    return std::nullopt;
}

}  // namespace chess::server
