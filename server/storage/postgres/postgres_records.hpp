#pragma once

#include "server/storage/postgres/postgres_streams.hpp"
#include "server/storage/sql/sql_records.hpp"

namespace chess::server {

/// All the records in PostgreSQL, over one connection.
class PostgresRecords final : public SqlRecords {
public:
    /// Throws as `PostgresConnection` does.
    PostgresRecords(const PostgresUrl& url, std::string_view role, const PostgresConnection::Limits& limits)
        : PostgresRecords(std::make_unique<PostgresSql>(url, role, limits)) {}

    PostgresSql& postgres() { return *postgres_; }
    PostgresConnection& connection() { return postgres_->connection(); }
    PostgresStreams& streams() override { return streams_; }

    /// Only an import writes puzzles, so it takes turns with other imports and holds up no game.
    void import_puzzles(std::span<const Puzzle> batch) override {
        postgres_->in_plain_transaction([&] {
            connection().send("LOCK TABLE puzzles IN EXCLUSIVE MODE");
            records().puzzles.add_puzzles(batch);
        });
    }

private:
    explicit PostgresRecords(std::unique_ptr<PostgresSql> opened) : SqlRecords(*opened), postgres_(std::move(opened)) {}

    std::unique_ptr<PostgresSql> postgres_;
    PostgresStreams streams_{*postgres_};
};

}  // namespace chess::server
