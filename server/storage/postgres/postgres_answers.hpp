#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "server/storage/sql/store_backend.hpp"

struct pg_result;  // NOLINT(readability-identifier-naming): libpq's.

// What may come of sending PostgreSQL a statement.
namespace chess::server {

/// PostgreSQL refused a statement. The connection is still good, and any transaction is to be rolled back.
class PostgresError : public std::runtime_error {
public:
    PostgresError(const std::string& message, std::string state)
        : std::runtime_error(message), state_(std::move(state)) {}

    /// The SQLSTATE.
    const std::string& state() const { return state_; }

    /// Whether any other statement would have fared the same: the disk is full, say, or the database is read-only.
    bool is_of_the_database() const;

    /// Whether it was cancelled, or a lock was not to be had in time.
    bool is_timeout() const { return state_ == "57014" || state_ == "55P03"; }

private:
    std::string state_;
};

/// No host took a connection, or it broke, or an answer did not come in time. What was sent may yet be carried out.
class ConnectionLost : public DatabaseUnavailable {
public:
    using DatabaseUnavailable::DatabaseUnavailable;
};

/// The answer to one statement. A null reads as empty or zero, and true as 1.
class PostgresRows {
public:
    PostgresRows() = default;
    explicit PostgresRows(pg_result* result);

    int size() const;
    bool is_null(int row, int column) const;
    std::string_view text(int row, int column) const;
    std::int64_t number(int row, int column) const;
    double real(int row, int column) const;

private:
    std::shared_ptr<pg_result> result_;
};

}  // namespace chess::server
