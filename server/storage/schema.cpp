#include "server/storage/schema.hpp"

#include <array>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>

namespace chess::server {
namespace {

/// "Chss", in the file's header.
constexpr int application_id = 0x43'68'73'73;

// Times are milliseconds since 1970.
constexpr std::array<std::string_view, 2> all_migrations{R"sql(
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
    if (version < 1 || database.execAndGet("PRAGMA application_id").getInt() != application_id) {
        throw std::runtime_error("it is not a chess-server database");
    }
    return version;
}

void migrate(SQLite::Database& database, std::span<const std::string_view> steps) {
    const auto missing = steps.subspan(static_cast<std::size_t>(checked_version(database, steps)));
    if (missing.empty()) return;
    SQLite::Transaction transaction(database);
    for (const std::string_view step : missing) database.exec(std::string(step));
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, steps.size()));
    transaction.commit();
}

}  // namespace chess::server
