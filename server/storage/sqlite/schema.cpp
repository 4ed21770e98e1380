#include "server/storage/sqlite/schema.hpp"

#include <array>
#include <stdexcept>
#include <string>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <fmt/format.h>

namespace chess::server {
namespace {

/// The number that `stamp_header` writes.
int application_id() {
    const std::string_view stamp = stamp_header;
    return std::stoi(std::string(stamp.substr(stamp.find("0x"))), nullptr, 16);
}

// Times are milliseconds since 1970.
constexpr std::array<std::string_view, 5> all_migrations{R"sql(
CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, created_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players) WITHOUT ROWID;
CREATE TABLE games (code TEXT PRIMARY KEY, finished_at INTEGER) WITHOUT ROWID;
CREATE INDEX unfinished_games ON games (code) WHERE finished_at IS NULL;
CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games, rev INTEGER NOT NULL, at INTEGER NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (game, rev)) WITHOUT ROWID;
)sql",
                                                         R"sql(
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
)sql",
                                                         R"sql(
ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tokens ADD COLUMN created_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tokens_by_player ON tokens (player, created_at);
CREATE TABLE accounts (
    player TEXT PRIMARY KEY REFERENCES players, name_key TEXT NOT NULL UNIQUE, password TEXT NOT NULL) WITHOUT ROWID;
CREATE VIEW people AS SELECT id, name, banned, password, created_at FROM players LEFT JOIN accounts ON player = id;
CREATE TABLE amendments (number INTEGER PRIMARY KEY, player TEXT NOT NULL REFERENCES players);
CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players, category TEXT NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,
    volatility REAL NOT NULL, last_game INTEGER NOT NULL, games INTEGER NOT NULL, provisional_from INTEGER NOT NULL,
    PRIMARY KEY (player, category)) WITHOUT ROWID;
CREATE INDEX leaders ON ratings (category, rating, provisional_from);
CREATE TABLE results (
    number INTEGER PRIMARY KEY, game TEXT NOT NULL REFERENCES games, player TEXT NOT NULL, opponent TEXT NOT NULL,
    half_points INTEGER NOT NULL, category TEXT, before INTEGER, after INTEGER, UNIQUE (game, player));
CREATE INDEX histories ON results (player);
CREATE INDEX rivalries ON results (player, opponent, half_points);
CREATE INDEX courses ON results (player, category) WHERE category IS NOT NULL;

WITH facts AS MATERIALIZED (
    SELECT game, at, json_extract(body, '$.type') AS type, json_extract(body, '$.color') AS color,
        json_extract(body, '$.player.id') AS player, json_extract(body, '$.winner') AS winner,
        json_extract(body, '$.reason') AS reason
    FROM events WHERE body NOT GLOB '{"type":"moved"*' AND json_valid(body))
INSERT OR IGNORE INTO results (game, player, opponent, half_points)
SELECT ending.game, one.player, other.player, iif(ending.winner IS NULL, 1, 2 * (ending.winner = one.color))
FROM facts AS ending
    JOIN facts AS one ON one.game = ending.game AND one.type = 'seated'
    JOIN facts AS other ON other.game = ending.game AND other.type = 'seated' AND other.color != one.color
WHERE ending.type = 'ended' AND ending.reason != 'aborted' ORDER BY ending.at;
)sql",
                                                         R"sql(
    CREATE TABLE recent_moves (
        number INTEGER PRIMARY KEY, game TEXT NOT NULL, rev INTEGER NOT NULL, at INTEGER NOT NULL, body TEXT NOT NULL);
    CREATE VIEW logs AS SELECT game, rev, at, body FROM events UNION ALL SELECT game, rev, at, body FROM recent_moves;
)sql",
                                                         R"sql(
CREATE TABLE settings (player TEXT PRIMARY KEY REFERENCES players, text TEXT NOT NULL) WITHOUT ROWID;
)sql"};

}  // namespace

std::span<const std::string_view> migrations() {
    return all_migrations;
}

int checked_version(SQLite::Database& database, std::span<const std::string_view> steps) {
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (version == 0 && database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0) return 0;
    if (version > std::ssize(steps)) {
        throw std::runtime_error(
            fmt::format("it is from a newer chess-server (format {}; this one knows up to {})", version, steps.size()));
    }
    if (version < 1 || database.execAndGet("PRAGMA application_id").getInt() != application_id()) {
        throw std::runtime_error("it is not a chess-server database");
    }
    return version;
}

void migrate(SQLite::Database& database, std::span<const std::string_view> steps) {
    const auto missing = steps.subspan(static_cast<std::size_t>(checked_version(database, steps)));
    if (missing.empty()) return;
    SQLite::Transaction transaction(database);
    for (const std::string_view step : missing) database.exec(std::string(step));
    database.exec(fmt::format("{}; PRAGMA user_version = {}", stamp_header, steps.size()));
    transaction.commit();
}

}  // namespace chess::server
