#pragma once

#include <exception>

#include "server/storage/sql/sql_records.hpp"
#include "server/storage/sqlite/checkpointer.hpp"
#include "server/storage/sqlite/sqlite_connection.hpp"
#include "server/storage/sqlite/sqlite_streams.hpp"

namespace chess::server {

/// All the records in a SQLite database.
class SqliteRecords final : public SqlRecords {
public:
    static constexpr std::size_t large_transaction = 8;  ///< In commits.

    /// Moves wait for a transaction, so beside a server an import keeps each to so many puzzles.
    static constexpr std::size_t most_puzzles_beside_server = 1000;

    using FaultHandler = std::function<void(const std::exception&)>;

    explicit SqliteRecords(std::unique_ptr<SQLite::Database> database);

    /// One transaction for all. A commit that conflicts or throws is left out, and the others go on. It throws as
    /// `Sql::in_transaction` does if the transaction itself fails.
    std::vector<CommitStatus> write(const std::vector<Commit>& commits, const FaultHandler& on_fault);

    SqliteConnection& connection() { return *connection_; }
    SqliteStreams& streams() override { return streams_; }

    void import_puzzles(std::span<const Puzzle> batch) override;

private:
    explicit SqliteRecords(std::unique_ptr<SqliteConnection> connection);

    void import_at_once(std::span<const Puzzle> puzzles);
    CommitStatus write_one(const Commit& commit, const FaultHandler& on_fault);

    std::unique_ptr<SqliteConnection> connection_;
    SqliteStreams streams_{*connection_};
    Checkpointer checkpointer_{connection_->file()};
    Instant next_import_;
};

}  // namespace chess::server
