#include "server/storage/sql/sql_results.hpp"

#include <algorithm>
#include <limits>

#include "server/domain/club/starting_rating.hpp"

namespace chess::server {
namespace {

/// From the columns rating, deviation, volatility, last_game and games, which come first.
PlayerRating rating_at(const Query& row) {
    return {{.value = row.real(0), .deviation = row.real(1), .volatility = row.real(2)}, row.time(3), row.integer(4)};
}

}  // namespace

void SqlResults::add(const PlayerResult& result) {
    const auto variant = result.variant.is_known_to_all() ? std::nullopt : std::optional(result.variant);
    sql_.run("INSERT INTO results (game, player, opponent, half_points, variant) VALUES (?, ?, ?, ?, ?)", result.game,
             result.player, result.opponent, result.half_points, variant);
    if (!result.update) return;
    const auto& [category, before, after, rating] = *result.update;
    const Rating& last = rating.last_rating();
    sql_.run(
        "INSERT INTO ratings (player, category, rating, deviation, volatility, last_game, games, provisional_from) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, category) "
        "DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility, "
        "last_game = excluded.last_game, games = excluded.games, provisional_from = excluded.provisional_from",
        result.player, name_of(category), last.value, last.deviation, last.volatility, rating.last_game(),
        rating.games(), rating.provisional_from());
    sql_.run("UPDATE results SET category = ?, before = ?, after = ? WHERE game = ? AND player = ?", name_of(category),
             before, after, result.game, result.player);
}

std::vector<ResultRepository::Entry> SqlResults::history_of(const PlayerId& player, std::optional<proto::Bookmark> from,
                                                            int most) {
    std::vector<Entry> entries;
    Query row =
        sql_.query("SELECT game, number FROM results WHERE player = ? AND number <= ? ORDER BY number DESC LIMIT ?",
                   player, from.value_or(std::numeric_limits<proto::Bookmark>::max()), most);
    while (row.next_row()) entries.push_back({.game = GameCode(row.text(0)), .bookmark = row.number(1)});
    return entries;
}

std::optional<proto::RatingChange> SqlResults::change_in(const GameCode& game, const PlayerId& player) {
    Query row = sql_.query("SELECT before, after FROM results WHERE game = ? AND player = ? AND after IS NOT NULL",
                           game, player);
    if (!row.next_row()) return std::nullopt;
    return proto::RatingChange{.before = row.integer(0), .after = row.integer(1)};
}

std::map<VariantName, proto::Score> SqlResults::scores_of(const PlayerId& player, const PlayerId& opponent) {
    Query row = sql_.query(
        "SELECT count(*) FILTER (WHERE half_points = 2), count(*) FILTER (WHERE half_points = 1), "
        "count(*) FILTER (WHERE half_points = 0), coalesce(variant, ?3) "
        "FROM results WHERE player = ?1 AND opponent = ?2 AND ?1 != ?2 GROUP BY variant",
        player, opponent, Variant::standard.name());
    std::map<VariantName, proto::Score> scores;
    while (row.next_row())
        scores[VariantName(row.text(3))] = {.wins = row.integer(0), .draws = row.integer(1), .losses = row.integer(2)};
    return scores;
}

PlayerRatings SqlResults::ratings_of(const PlayerId& player) {
    PlayerRatings ratings;
    for (Query row = sql_.query(
             "SELECT rating, deviation, volatility, last_game, games, category FROM ratings WHERE player = ?", player);
         row.next_row();) {
        ratings.set(Category(row.text(5)), rating_at(row));
    }
    Query start = sql_.query(
        "SELECT starting_rating, created_at FROM accounts JOIN players ON id = player "
        "WHERE player = ? AND starting_rating IS NOT NULL",
        player);
    if (start.next_row()) ratings.set_starting(starting_rating(start.integer(0), start.time(1)));
    return ratings;
}

std::vector<int> SqlResults::course_of(const PlayerId& player, Category category) {
    std::vector<int> course;
    Query row =
        sql_.query("SELECT before, after FROM results WHERE player = ? AND category = ? ORDER BY number DESC LIMIT ?",
                   player, name_of(category), proto::Standing::longest_course - 1);
    while (row.next_row()) {
        if (course.empty()) course.push_back(row.integer(1));
        course.push_back(row.integer(0));
    }
    std::ranges::reverse(course);
    return course;
}

std::vector<PlayerInfo> SqlResults::leaders_in(Category category, WallTime now) {
    std::vector<PlayerInfo> leaders;
    for (const int provisional : {0, 1}) {
        Query row = sql_.query(
            "SELECT rating, deviation, volatility, last_game, games, id, name, "
            "coalesce((SELECT bot FROM accounts WHERE accounts.player = id), 0) "
            "FROM ratings JOIN players ON id = player "
            "WHERE category = ? AND (provisional_from <= ?) = ? AND banned = 0 "
            "ORDER BY rating DESC, provisional_from DESC, player DESC LIMIT ?",
            name_of(category), now, provisional, proto::GetLeaders::most_players - static_cast<int>(leaders.size()));
        while (row.next_row())
            leaders.push_back({.id = PlayerId(row.text(5)),
                               .name = row.text(6),
                               .account = true,
                               .bot = row.number(7) != 0,
                               .rating = rating_at(row).shown_at(now)});
    }
    return leaders;
}

void SqlResults::for_each_game(const Selection& selection, const std::function<void(const GameCode&)>& visit) {
    // A game has a row for each player. Unless one is asked for, the first stands for it. Given a join, PostgreSQL may
    // start from the dates, and read all events for each page.
    const Sql::Literal next_games =
        "SELECT number, game FROM results WHERE number > ?1 AND coalesce(player = ?4, TRUE) "
        "AND (SELECT at >= ?2 AND at < ?3 FROM events WHERE events.game = results.game AND rev = 1) "
        "AND (?4 IS NOT NULL OR number = (SELECT min(number) FROM results AS own WHERE own.game = results.game)) "
        "ORDER BY number LIMIT 500";
    std::int64_t after = 0;
    while (true) {
        std::vector<GameCode> games;
        for (Query row =
                 sql_.query(next_games, after, selection.opened_from, selection.opened_before, selection.player);
             row.next_row();) {
            after = row.number(0);
            games.emplace_back(row.text(1));
        }
        if (games.empty()) return;
        for (const GameCode& game : games) visit(game);
    }
}

}  // namespace chess::server
