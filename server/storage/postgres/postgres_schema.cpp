#include "server/storage/postgres/postgres_schema.hpp"

#include <array>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace chess::server {
namespace {

constexpr std::int64_t migration_lock_key = lead_lock_key + 1;

/// A version is the number of the SQLite format that has the same tables, so that a backup is a plain copy.
constexpr int first_postgres_version = 9;

// Add to the end, and never change one that has been released. Times are milliseconds since 1970. {text} compares by
// bytes whatever the database's locale. As in SQLite, references are not enforced.
constexpr std::array<std::string_view, 1> postgres_migrations{R"sql(
CREATE TABLE schema_version (version bigint PRIMARY KEY);
INSERT INTO schema_version VALUES (0);
CREATE TABLE leadership (
    id bigint PRIMARY KEY CHECK (id = 1), epoch bigint NOT NULL, writer bigint NOT NULL, last_write bigint NOT NULL);
INSERT INTO leadership VALUES (1, 0, 0, 0);
CREATE FUNCTION refuse(state text, reason text) RETURNS bigint LANGUAGE plpgsql
    AS 'BEGIN RAISE EXCEPTION USING ERRCODE = state, MESSAGE = reason; END';

CREATE TABLE games (code {text} PRIMARY KEY, finished_at bigint);
CREATE INDEX unfinished_games ON games (code) WHERE finished_at IS NULL;
CREATE TABLE events (game {text}, rev bigint, at bigint NOT NULL, body {text} NOT NULL, PRIMARY KEY (game, rev));
CREATE TABLE secrets (name {text} PRIMARY KEY, value {text} NOT NULL);

CREATE TABLE players (
    id {text} PRIMARY KEY, name {text} NOT NULL, created_at bigint NOT NULL, banned bigint NOT NULL DEFAULT 0);
CREATE TABLE tokens (hash {text} PRIMARY KEY, player {text} NOT NULL, created_at bigint NOT NULL DEFAULT 0);
CREATE INDEX tokens_by_player ON tokens (player, created_at);
CREATE TABLE api_tokens (
    hash {text} PRIMARY KEY, player {text} NOT NULL, description {text} NOT NULL, scopes {text} NOT NULL,
    created_at bigint NOT NULL);
CREATE INDEX api_tokens_by_player ON api_tokens (player);
CREATE TABLE accounts (
    player {text} PRIMARY KEY, name_key {text} NOT NULL, password {text} NOT NULL, sort_key {text} NOT NULL UNIQUE,
    organiser bigint NOT NULL DEFAULT 0, real_name {text}, last_visit bigint, listed_name {text}, starting_rating bigint,
    bot bigint NOT NULL DEFAULT 0);
CREATE INDEX look_alikes ON accounts (name_key);
CREATE TABLE settings (player {text} PRIMARY KEY, text {text} NOT NULL);
CREATE TABLE amendments (number {counted}, player {text} NOT NULL);

CREATE TABLE ratings (
    player {text}, category {text}, rating float8 NOT NULL, deviation float8 NOT NULL, volatility float8 NOT NULL,
    last_game bigint NOT NULL, games bigint NOT NULL, provisional_from bigint NOT NULL, PRIMARY KEY (player, category));
CREATE INDEX leaders ON ratings (category, rating, provisional_from, player);
CREATE TABLE results (
    number {counted}, game {text} NOT NULL, player {text} NOT NULL, opponent {text} NOT NULL,
    half_points bigint NOT NULL, category {text}, before bigint, after bigint, variant {text}, UNIQUE (game, player));
CREATE INDEX histories ON results (player, number);
CREATE INDEX rivalries ON results (player, opponent);
CREATE INDEX courses ON results (player, category, number) WHERE category IS NOT NULL;

CREATE TABLE invitations (
    number {counted}, hash {text} NOT NULL UNIQUE, player {text} NOT NULL, expires_at bigint NOT NULL);
CREATE INDEX invitations_by_player ON invitations (player);
CREATE TABLE sanctions (player {text}, kind {text}, reason {text} NOT NULL, until bigint, PRIMARY KEY (player, kind));
CREATE INDEX sanctions_by_end ON sanctions (until);
CREATE VIEW people AS
SELECT id, name, banned, password, created_at, organiser, real_name, last_visit,
    ban.reason AS ban_reason, ban.until AS banned_until, silence.reason AS silence_reason,
    silence.until AS silenced_until, bot
FROM players LEFT JOIN accounts ON accounts.player = id
    LEFT JOIN sanctions AS ban ON ban.player = id AND ban.kind = 'ban'
    LEFT JOIN sanctions AS silence ON silence.player = id AND silence.kind = 'silence';
CREATE TABLE blocks (who {text}, whom {text}, PRIMARY KEY (who, whom));
CREATE INDEX blocks_of ON blocks (whom);
CREATE TABLE reports (
    number {counted}, at bigint NOT NULL,
    reporter {text} NOT NULL, reporter_name {text} NOT NULL, reporter_has_account bigint NOT NULL,
    subject {text} NOT NULL, subject_name {text} NOT NULL, subject_has_account bigint NOT NULL,
    reason {text} NOT NULL, game {text});
CREATE TABLE reported_lines (
    report bigint, place bigint, name {text} NOT NULL, text {text} NOT NULL, PRIMARY KEY (report, place));
CREATE TABLE acts (number {counted}, at bigint NOT NULL, who {text} NOT NULL, what {text} NOT NULL);
CREATE TABLE notices (name {text} PRIMARY KEY, text {text} NOT NULL);

CREATE TABLE analyses (game {text} PRIMARY KEY, report {text} NOT NULL);
CREATE TABLE puzzles (
    number bigint PRIMARY KEY, id {text} NOT NULL UNIQUE, fen {text} NOT NULL, moves {text} NOT NULL,
    rating bigint NOT NULL, themes {text} NOT NULL);
CREATE TABLE puzzle_themes (number {counted}, name {text} NOT NULL UNIQUE, puzzles bigint NOT NULL DEFAULT 0);
CREATE TABLE puzzle_index (theme bigint, band bigint, puzzle bigint, PRIMARY KEY (theme, band, puzzle));
CREATE TABLE puzzle_ratings (
    player {text} PRIMARY KEY, rating float8 NOT NULL, deviation float8 NOT NULL, volatility float8 NOT NULL,
    last_try bigint NOT NULL, tries bigint NOT NULL);
CREATE TABLE kept_puzzles (
    player {text}, id {text}, fen {text} NOT NULL, moves {text} NOT NULL, rating bigint NOT NULL, themes {text} NOT NULL,
    variant {text} NOT NULL, origin {text} NOT NULL, game {text}, clean_solves bigint NOT NULL, due bigint NOT NULL,
    PRIMARY KEY (player, id));
CREATE TABLE seen_puzzles (player {text}, id {text}, place bigint NOT NULL, PRIMARY KEY (player, id));
CREATE INDEX seen_in_order ON seen_puzzles (player, place);
)sql"};

/// The encoding, whether the schema has our own two tables, and whether it has any that no extension made.
constexpr const char* describe_database = R"sql(
SELECT current_setting('server_encoding'), count(*) FILTER (WHERE relname IN ('schema_version', 'leadership')) = 2,
    count(*) > 0
FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
WHERE nspname = current_schema() AND relkind IN ('r', 'p')
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e'))sql";

void apply_missing_steps(PostgresConnection& connection) {
    const int version = checked_version(connection);
    for (int reached = first_postgres_version; const std::string_view step : postgres_migrations) {
        if (reached++ <= version) continue;
        connection.execute_script(
            fmt::format(fmt::runtime(step), fmt::arg("text", R"(text COLLATE "C")"),
                        fmt::arg("counted", "bigint GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY")));
    }
    connection.execute("UPDATE schema_version SET version = $1", {std::to_string(latest_postgres_version())});
}

}  // namespace

int latest_postgres_version() {
    return first_postgres_version + static_cast<int>(postgres_migrations.size()) - 1;
}

int checked_version(PostgresConnection& connection) {
    const PostgresRows found = connection.execute(describe_database);
    if (found.text(0, 0) != "UTF8") {
        throw std::runtime_error(fmt::format(
            "the database's encoding is {}; make one with: createdb --encoding=UTF8 --template=template0 NAME",
            found.text(0, 0)));
    }
    if (found.number(0, 2) == 0) return 0;
    const auto version =
        found.number(0, 1) != 0 ? connection.execute("SELECT max(version) FROM schema_version").number(0, 0) : 0;
    if (version < first_postgres_version)
        throw std::runtime_error("the database has another program's tables; give chess-server one of its own");
    if (version > latest_postgres_version()) {
        throw std::runtime_error(
            fmt::format("the database is from a newer chess-server (format {}; this one knows up to {})", version,
                        latest_postgres_version()));
    }
    return static_cast<int>(version);
}

void migrate(PostgresConnection& connection) {
    if (checked_version(connection) == latest_postgres_version()) return;
    try {
        connection.execute_script(fmt::format("BEGIN; SELECT pg_advisory_xact_lock({})", migration_lock_key));
        apply_missing_steps(connection);
        connection.execute("COMMIT");
    } catch (const std::exception&) {
        if (connection.is_alive()) connection.execute("ROLLBACK");
        throw;
    }
}

}  // namespace chess::server
