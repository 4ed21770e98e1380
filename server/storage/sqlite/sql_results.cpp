#include "server/storage/sqlite/sql_results.hpp"

#include <algorithm>
#include <limits>

#include "common/base/overloaded.hpp"
#include "server/domain/match/event_codec.hpp"

namespace chess::server {
namespace {

int half_points(Color color, const Outcome& outcome) {
    if (!outcome.winner) return 1;
    return outcome.winner == color ? 2 : 0;
}

/// From the columns rating, deviation, volatility, last_game and games, which come first.
PlayerRating rating_at(const Query& row) {
    return {{.value = row.real(0), .deviation = row.real(1), .volatility = row.real(2)}, row.time(3), row.integer(4)};
}

}  // namespace

std::optional<proto::GameSummary> SqlResults::summary_of(const GameCode& game) {
    auto summary = outline_of(game);
    if (!summary || !summary->rated) return summary;
    for (Query row = sql_.query("SELECT player, before, after FROM results WHERE game = ? AND after IS NOT NULL", game);
         row.next_row();) {
        summary->changes.push_back(
            {.color = row.text(0) == summary->players.white.id.str() ? Color::white : Color::black,
             .before = row.integer(1),
             .after = row.integer(2)});
    }
    return summary;
}

proto::History SqlResults::history_of(const PlayerId& player, std::optional<proto::Bookmark> from, int most) {
    proto::History history;
    Query row = sql_.query("SELECT number, game FROM results WHERE player = ? AND number <= ? ORDER BY number DESC",
                           player, from.value_or(std::numeric_limits<proto::Bookmark>::max()));
    while (!history.next && row.next_row()) {
        if (std::ssize(history.games) == most) {
            history.next = row.number(0);
        } else if (auto summary = summary_of(GameCode(row.text(1)))) {
            history.games.push_back(std::move(*summary));
        }
    }
    return history;
}

Events SqlResults::events_of(const GameCode& game) {
    auto log = log_of(game);
    return log ? std::move(*log) : Events();
}

proto::Score SqlResults::score_of(const PlayerId& player, const PlayerId& opponent) {
    Query row = sql_.query(
        "SELECT total(half_points = 2), total(half_points = 1), total(half_points = 0) FROM results WHERE player = ?1 "
        "AND opponent = ?2 AND ?1 != ?2",
        player, opponent);
    row.next_row();
    return {.wins = row.integer(0), .draws = row.integer(1), .losses = row.integer(2)};
}

PlayerRatings SqlResults::ratings_of(const PlayerId& player) {
    PlayerRatings ratings;
    for (Query row = sql_.query(
             "SELECT rating, deviation, volatility, last_game, games, category FROM ratings WHERE player = ?", player);
         row.next_row();) {
        if (const auto category = from_name<Category>(row.text(5))) ratings[*category] = rating_at(row);
    }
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
            "SELECT rating, deviation, volatility, last_game, games, id, name FROM ratings JOIN players ON id = player "
            "WHERE category = ? AND (provisional_from <= ?) = ? AND NOT banned ORDER BY rating DESC LIMIT ?",
            name_of(category), now, provisional, proto::GetLeaders::most_players - static_cast<int>(leaders.size()));
        while (row.next_row())
            leaders.push_back({.id = PlayerId(row.text(5)),
                               .name = row.text(6),
                               .account = true,
                               .rating = rating_at(row).shown_at(now)});
    }
    return leaders;
}

Store::StoredGame SqlResults::log_of(const GameCode& game) {
    Events events;
    if (!sql_.query("SELECT 1 FROM events WHERE game = ?", game).next_row()) return events;
    for (Query row = sql_.query("SELECT rev, at, body FROM logs WHERE game = ? ORDER BY rev", game); row.next_row();) {
        auto change = decode_change(row.text(2));
        if (!change || row.number(0) != std::ssize(events) + 1) return StoreFailure::unreadable;
        events.push_back({.at = row.time(1), .change = std::move(*change)});
    }
    return events;
}

void SqlResults::enter(const GameCode& game, const Outcome& outcome) {
    const auto outline = outline_of(game);
    if (!outline) return;
    for (const Color color : both_colors) {
        // One who played both sides gets one row.
        sql_.run("INSERT OR IGNORE INTO results (game, player, opponent, half_points) VALUES (?, ?, ?, ?)", game,
                 outline->players[color].id, outline->players[opposite(color)].id, half_points(color, outcome));
    }
    if (outline->rated) rate(*outline, outcome);
}

std::optional<proto::GameSummary> SqlResults::outline_of(const GameCode& game) {
    proto::GameSummary outline{.game = game, .result = "*"};
    // The seats are taken by the third event, and only the ending and talk of a rematch follow the last move.
    Query row = sql_.query(
        "SELECT at, body FROM events WHERE game = ?1 AND rev <= 3 UNION ALL SELECT * FROM (SELECT at, body FROM events "
        "WHERE game = ?1 AND body GLOB '{\"type\":\"ended\"*' ORDER BY rev DESC LIMIT 1)",
        game);
    while (row.next_row()) {
        const auto change = decode_change(row.text(1));
        if (!change) return std::nullopt;
        std::visit(Overloaded{
                       [&](const Opened& terms) {
                           outline.variant = terms.variant;
                           outline.clock = terms.time_control;
                           outline.rated = terms.rated;
                       },
                       [&](const Seated& seated) { outline.players[seated.color] = seated.player; },
                       [&](const Ended& ended) {
                           outline.finished_at = row.time(0);
                           outline.result = result_of(ended.outcome);
                           outline.reason = ended.outcome.reason;
                       },
                       [](const auto& /*other*/) {},
                   },
                   *change);
    }
    return outline.result == "*" ? std::nullopt : std::optional(outline);
}

void SqlResults::rate(const proto::GameSummary& game, const Outcome& outcome) {
    const Category category = category_of(game.variant, game.clock);
    ByColor<PlayerRating> before;
    for (const Color color : both_colors) {
        // The operator may have deleted an account during the game.
        if (!sql_.query("SELECT 1 FROM accounts WHERE player = ?", game.players[color].id).next_row()) return;
        before[color] = rating_in(category, ratings_of(game.players[color].id));
    }
    const WallTime now = game.finished_at;
    for (const Color color : both_colors) {
        const PlayerId& player = game.players[color].id;
        const PlayerRating form = before[color].after(before[opposite(color)], half_points(color, outcome) / 2.0, now);
        const Rating& rating = form.last_rating();
        sql_.run(
            "REPLACE INTO ratings (player, category, rating, deviation, volatility, last_game, games, "
            "provisional_from) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            player, name_of(category), rating.value, rating.deviation, rating.volatility, now, form.games(),
            form.provisional_from());
        sql_.run("UPDATE results SET category = ?, before = ?, after = ? WHERE game = ? AND player = ?",
                 name_of(category), before[color].shown_at(now).value, form.shown_at(now).value, game.game, player);
    }
}

}  // namespace chess::server
