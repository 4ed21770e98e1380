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
constexpr std::array<std::string_view, 9> all_migrations{R"sql(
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
)sql",
                                                         R"sql(
DROP VIEW people;
ALTER TABLE accounts RENAME TO old_accounts;
CREATE TABLE accounts (
    player TEXT PRIMARY KEY REFERENCES players, name_key TEXT NOT NULL, password TEXT NOT NULL,
    sort_key TEXT NOT NULL UNIQUE, organiser INTEGER NOT NULL DEFAULT 0, real_name TEXT, last_visit INTEGER,
    listed_name TEXT, starting_rating INTEGER) WITHOUT ROWID;
INSERT INTO accounts (player, name_key, password, sort_key, last_visit)
SELECT player, name_key, password, lower(name) || ' ' || name,
    (SELECT nullif(max(tokens.created_at), 0) FROM tokens WHERE tokens.player = id)
FROM old_accounts JOIN players ON id = player;
DROP TABLE old_accounts;
CREATE INDEX look_alikes ON accounts (name_key);
CREATE TABLE invitations (
    number INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, player TEXT NOT NULL REFERENCES players,
    expires_at INTEGER NOT NULL);
CREATE INDEX invitations_by_player ON invitations (player);
CREATE TABLE sanctions (
    player TEXT NOT NULL REFERENCES players, kind TEXT NOT NULL, reason TEXT NOT NULL, until INTEGER,
    PRIMARY KEY (player, kind)) WITHOUT ROWID;
CREATE INDEX sanctions_by_end ON sanctions (until);
CREATE VIEW people AS
SELECT id, name, banned, password, created_at, organiser, real_name, last_visit,
    ban.reason AS ban_reason, ban.until AS banned_until, silence.reason AS silence_reason,
    silence.until AS silenced_until
FROM players LEFT JOIN accounts ON accounts.player = id
    LEFT JOIN sanctions AS ban ON ban.player = id AND ban.kind = 'ban'
    LEFT JOIN sanctions AS silence ON silence.player = id AND silence.kind = 'silence';
CREATE TABLE blocks (
    who TEXT NOT NULL REFERENCES players, whom TEXT NOT NULL REFERENCES players, PRIMARY KEY (who, whom)) WITHOUT ROWID;
CREATE INDEX blocks_of ON blocks (whom);
CREATE TABLE reports (
    number INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL,
    reporter TEXT NOT NULL, reporter_name TEXT NOT NULL, reporter_has_account INTEGER NOT NULL,
    subject TEXT NOT NULL, subject_name TEXT NOT NULL, subject_has_account INTEGER NOT NULL,
    reason TEXT NOT NULL, game TEXT);
CREATE TABLE reported_lines (
    report INTEGER NOT NULL REFERENCES reports, place INTEGER NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (report, place)) WITHOUT ROWID;
CREATE TABLE acts (number INTEGER PRIMARY KEY, at INTEGER NOT NULL, who TEXT NOT NULL, what TEXT NOT NULL);
CREATE TABLE notices (name TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
)sql",
                                                         R"sql(
ALTER TABLE results ADD COLUMN variant TEXT;
DROP INDEX rivalries;
CREATE INDEX rivalries ON results (player, opponent, variant, half_points);
)sql",
                                                         R"sql(
CREATE TABLE analyses (game TEXT PRIMARY KEY REFERENCES games, report TEXT NOT NULL);
CREATE TABLE puzzles (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, fen TEXT NOT NULL, moves TEXT NOT NULL, rating INTEGER NOT NULL,
    themes TEXT NOT NULL);
CREATE TABLE puzzle_themes (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, puzzles INTEGER NOT NULL DEFAULT 0);
CREATE TABLE puzzle_index (
    theme INTEGER NOT NULL REFERENCES puzzle_themes, band INTEGER NOT NULL, puzzle INTEGER NOT NULL REFERENCES puzzles,
    PRIMARY KEY (theme, band, puzzle)) WITHOUT ROWID;
CREATE TABLE puzzle_ratings (
    player TEXT PRIMARY KEY REFERENCES players, rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL,
    last_try INTEGER NOT NULL, tries INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE kept_puzzles (
    player TEXT NOT NULL REFERENCES players, id TEXT NOT NULL, fen TEXT NOT NULL, moves TEXT NOT NULL,
    rating INTEGER NOT NULL, themes TEXT NOT NULL, variant TEXT NOT NULL, origin TEXT NOT NULL, game TEXT,
    clean_solves INTEGER NOT NULL, due INTEGER NOT NULL, PRIMARY KEY (player, id)) WITHOUT ROWID;
CREATE TABLE seen_puzzles (
    player TEXT NOT NULL REFERENCES players, id TEXT NOT NULL, place INTEGER NOT NULL,
    PRIMARY KEY (player, id)) WITHOUT ROWID;
CREATE INDEX seen_in_order ON seen_puzzles (player, place);
)sql",
                                                         R"sql(
CREATE TABLE api_tokens (
    hash TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players, description TEXT NOT NULL, scopes TEXT NOT NULL,
    created_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX api_tokens_by_player ON api_tokens (player);
ALTER TABLE accounts ADD COLUMN bot INTEGER NOT NULL DEFAULT 0;
DROP VIEW people;
CREATE VIEW people AS
SELECT id, name, banned, password, created_at, organiser, real_name, last_visit,
    ban.reason AS ban_reason, ban.until AS banned_until, silence.reason AS silence_reason,
    silence.until AS silenced_until, bot
FROM players LEFT JOIN accounts ON accounts.player = id
    LEFT JOIN sanctions AS ban ON ban.player = id AND ban.kind = 'ban'
    LEFT JOIN sanctions AS silence ON silence.player = id AND silence.kind = 'silence';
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
