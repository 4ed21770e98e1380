#include "server/storage/sqlite/sql_records.hpp"

#include <algorithm>

#include <SQLiteCpp/Database.h>

#include "server/domain/match/event_codec.hpp"
#include "server/storage/sqlite/schema.hpp"

namespace chess::server {

SqlRecords::SqlRecords(std::unique_ptr<SQLite::Database> database) : sql_(std::move(database)) {}

std::vector<std::optional<StoreFailure>> SqlRecords::write(const std::vector<Commit>& commits) {
    std::vector<std::optional<StoreFailure>> failures;
    const bool is_busy = commits.size() >= large_transaction;
    sql_.in_transaction([&] {
        for (const Commit& commit : commits) {
            if (failures.emplace_back(wants_taken_code(commit) ? std::optional(StoreFailure::code_taken)
                                                               : std::nullopt))
                continue;
            if (!commit.edit && commit.appends.empty()) sql_.run(stamp_header);
            if (commit.edit) commit.edit(records());
            for (const Append& append : commit.appends) insert(append, is_busy);
        }
    });
    return failures;
}

std::vector<GameCode> SqlRecords::unfinished_games() {
    std::vector<GameCode> games;
    for (Query row = sql_.query("SELECT code FROM games INDEXED BY unfinished_games WHERE finished_at IS NULL");
         row.next_row();)
        games.emplace_back(row.text(0));
    return games;
}

std::string SqlRecords::secret(const std::string& name, const std::function<std::string()>& make) {
    if (Query row = sql_.query("SELECT value FROM secrets WHERE name = ?", name); row.next_row()) return row.text(0);
    std::string value = make();
    sql_.run("INSERT INTO secrets (name, value) VALUES (?, ?)", name, value);
    return value;
}

bool SqlRecords::wants_taken_code(const Commit& commit) {
    return std::ranges::any_of(commit.appends, [this](const Append& append) {
        return append.after == 0 && sql_.query("SELECT 1 FROM games WHERE code = ?", append.game).next_row();
    });
}

void SqlRecords::insert(const Append& append, bool is_busy) {
    if (append.after == 0) sql_.run("INSERT INTO games (code) VALUES (?)", append.game);
    for (Revision revision = append.after; const Event& event : append.events) {
        const Sql::Literal for_now = "INSERT INTO recent_moves (game, rev, at, body) VALUES (?, ?, ?, ?)";
        const Sql::Literal for_good = "INSERT INTO events (game, rev, at, body) VALUES (?, ?, ?, ?)";
        sql_.run(is_busy && std::holds_alternative<Moved>(event.change) ? for_now : for_good, append.game, ++revision,
                 event.at, encode_change(event.change));
        if (const auto* ended = std::get_if<Ended>(&event.change)) {
            sql_.run("UPDATE games SET finished_at = ? WHERE code = ?", event.at, append.game);
            results_.enter(append.game, ended->outcome);
        }
    }
}

void SqlRecords::tidy(std::int64_t at_least) {
    if (!sql_.query("SELECT 1 FROM recent_moves WHERE number >= ?", at_least).next_row()) return;
    sql_.in_transaction([this] {
        sql_.run(
            "INSERT INTO events (game, rev, at, body) SELECT game, rev, at, body FROM recent_moves ORDER BY game, rev");
        sql_.run("DELETE FROM recent_moves");
    });
}

}  // namespace chess::server
