#include "server/storage/sqlite/sql_records.hpp"

#include <algorithm>

#include <SQLiteCpp/Database.h>

namespace chess::server {

SqlRecords::SqlRecords(std::unique_ptr<SQLite::Database> database) : sql_(std::move(database)) {}

std::vector<CommitStatus> SqlRecords::write(const std::vector<Commit>& commits, const FaultHandler& on_fault) {
    std::vector<CommitStatus> statuses;
    try {
        sql_.in_transaction([&] {
            for (const Commit& commit : commits)
                statuses.push_back(write_one(commit, commits.size() >= large_transaction, on_fault));
        });
    } catch (const std::exception&) {
        streams_.forget_lengths();
        throw;
    }
    return statuses;
}

std::string SqlRecords::secret(const std::string& name, const std::function<std::string()>& make) {
    if (Query row = sql_.query("SELECT value FROM secrets WHERE name = ?", name); row.next_row()) return row.text(0);
    std::string value = make();
    sql_.run("INSERT INTO secrets (name, value) VALUES (?, ?)", name, value);
    return value;
}

CommitStatus SqlRecords::write_one(const Commit& commit, bool is_busy, const FaultHandler& on_fault) {
    // A move is one statement, which SQLite undoes by itself, and is too common to pay for a savepoint.
    const Append* only = commit.appends.size() == 1 && !commit.edit ? &commit.appends.front() : nullptr;
    const bool needs_savepoint = only == nullptr || only->events.size() > 1 || only->after == 0 || only->closes;
    if (needs_savepoint) sql_.run("SAVEPOINT one_commit");
    CommitStatus status = CommitStatus::conflict;
    try {
        if (std::ranges::all_of(commit.appends,
                                [&](const Append& append) { return streams_.append(append, is_busy); })) {
            if (commit.edit) commit.edit(records());
            if (!commit.edit && commit.appends.empty()) sql_.run(stamp_header);
            status = CommitStatus::committed;
        }
    } catch (const std::exception& cause) {
        if (!sql_.is_in_transaction()) throw;
        on_fault(cause);
        status = CommitStatus::failed;
    }
    if (!needs_savepoint) return status;
    if (status != CommitStatus::committed) {
        sql_.run("ROLLBACK TO one_commit");
        streams_.forget_lengths();
    }
    sql_.run("RELEASE one_commit");
    return status;
}

}  // namespace chess::server
