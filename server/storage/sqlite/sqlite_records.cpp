#include "server/storage/sqlite/sqlite_records.hpp"

#include <algorithm>
#include <thread>

#include <SQLiteCpp/Database.h>

#include "server/storage/sqlite/data_folder.hpp"

namespace chess::server {
namespace {

/// Null unless all that it does is to add one event to a stream that goes on, as nearly every move does.
const Append* lone_event_of(const Commit& commit) {
    if (commit.appends.size() != 1 || commit.edit) return nullptr;
    const Append& only = commit.appends.front();
    return only.events.size() == 1 && only.after > 0 && !only.closes ? &only : nullptr;
}

}  // namespace

SqliteRecords::SqliteRecords(std::unique_ptr<SQLite::Database> database)
    : SqliteRecords(std::make_unique<SqliteConnection>(std::move(database))) {}

SqliteRecords::SqliteRecords(std::unique_ptr<SqliteConnection> connection)
    : SqlRecords(*connection), connection_(std::move(connection)) {}

std::vector<CommitStatus> SqliteRecords::write(const std::vector<Commit>& commits, const FaultHandler& on_fault) {
    std::vector<CommitStatus> statuses;
    try {
        connection_->in_transaction([&] {
            std::vector<const Append*> reserved;
            for (const Commit& commit : commits) {
                const Append* lone = commits.size() >= large_transaction ? lone_event_of(commit) : nullptr;
                if (lone != nullptr && streams_.reserve_recent(*lone)) {
                    reserved.push_back(lone);
                    statuses.push_back(CommitStatus::committed);
                } else {
                    streams_.append_recent(std::exchange(reserved, {}));
                    statuses.push_back(write_one(commit, on_fault));
                }
            }
            streams_.append_recent(reserved);
        });
    } catch (const std::exception&) {
        streams_.forget_lengths();
        throw;
    }
    return statuses;
}

void SqliteRecords::import_puzzles(std::span<const Puzzle> batch) {
    if (!DataFolder::is_in_use(connection_->file().parent_path())) return import_at_once(batch);
    for (std::size_t done = 0; done < batch.size(); done += most_puzzles_beside_server)
        import_at_once(batch.subspan(done, std::min(batch.size() - done, most_puzzles_beside_server)));
}

void SqliteRecords::import_at_once(std::span<const Puzzle> puzzles) {
    std::this_thread::sleep_until(next_import_);
    const Instant began = std::chrono::steady_clock::now();
    connection_->in_transaction([&] { records().puzzles.add_puzzles(puzzles); });

    // A writer that SQLite has kept waiting sleeps between tries: no longer than it has waited, and at most this long.
    constexpr Millis longest_sleep{100};
    const Instant ended = std::chrono::steady_clock::now();
    next_import_ = ended + std::min(elapsed(began, ended), longest_sleep);

    // Left to the server, which may be idle or absent, the journal would grow by gigabytes. Here the fold takes
    // up the pause, and a journal that is folded each time never gets so long that the server's writer must do it.
    checkpointer_.fold();
    if (checkpointer_.has_given_up()) throw std::runtime_error("the disk failed to sync the database");
}

CommitStatus SqliteRecords::write_one(const Commit& commit, const FaultHandler& on_fault) {
    // A move is one statement, which SQLite undoes by itself, and is too common to pay for a savepoint.
    const bool needs_savepoint = lone_event_of(commit) == nullptr;
    if (needs_savepoint) connection_->run("SAVEPOINT one_commit");
    CommitStatus status = CommitStatus::conflict;
    try {
        if (std::ranges::all_of(commit.appends, [&](const Append& append) { return streams_.append(append); })) {
            if (commit.edit) commit.edit(records());
            if (!commit.edit && commit.appends.empty()) connection_->run(stamp_header);
            status = CommitStatus::committed;
        }
    } catch (const std::exception& cause) {
        if (!connection_->is_in_transaction()) throw;
        on_fault(cause);
        status = CommitStatus::failed;
    }
    if (!needs_savepoint) return status;
    if (status != CommitStatus::committed) {
        connection_->run("ROLLBACK TO one_commit");
        streams_.forget_lengths();
    }
    connection_->run("RELEASE one_commit");
    return status;
}

}  // namespace chess::server
