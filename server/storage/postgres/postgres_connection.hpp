#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/time.hpp"
#include "server/storage/postgres/postgres_url.hpp"

// NOLINTBEGIN(readability-identifier-naming): libpq's.
struct pg_conn;
struct pg_result;
// NOLINTEND(readability-identifier-naming)

namespace chess::server {

/// PostgreSQL refused a statement. The connection is still good, and any transaction is to be rolled back.
class PostgresError : public std::runtime_error {
public:
    PostgresError(const std::string& message, std::string state)
        : std::runtime_error(message), state_(std::move(state)) {}

    /// The SQLSTATE.
    const std::string& state() const { return state_; }

private:
    std::string state_;
};

/// No host took a connection, or it broke, or an answer did not come in time. What was sent may yet be carried out.
class ConnectionLost : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The answer to one statement. A null reads as empty or zero, and true as 1.
class PostgresRows {
public:
    PostgresRows() = default;
    explicit PostgresRows(pg_result* result);

    int size() const;
    int columns() const;
    bool is_null(int row, int column) const;
    std::string_view text(int row, int column) const;
    std::int64_t number(int row, int column) const;
    double real(int row, int column) const;

private:
    std::shared_ptr<pg_result> result_;
};

/// One connection, to whichever of the URL's hosts can be written to. No call waits without a limit. After
/// `ConnectionLost` it is of no more use: make another. For one thread at a time.
///
/// The session speaks UTF-8, keeps the link alive, and has `synchronous_commit` on unless the database asks for more.
/// PostgreSQL ends it if it stays idle within a transaction for `Limits::idle_in_transaction`, which frees its locks.
class PostgresConnection {
public:
    /// In PostgreSQL's text form. Nothing is a null.
    using Parameters = std::vector<std::optional<std::string>>;

    struct Limits {
        std::chrono::seconds connect{2};  ///< For each host, unless the URL has a `connect_timeout`.
        Millis answer{5000};
        Millis idle_in_transaction{5000};  ///< Zero for none.

        /// Once another thread sets this, a wait for an answer ends within 50 ms.
        const std::atomic<bool>* abandon = nullptr;
    };

    /// Throws `ConnectionLost` with the cause, which has no password. `role` shows in `pg_stat_activity`.
    PostgresConnection(const PostgresUrl& url, std::string_view role, const Limits& limits);
    PostgresConnection(const PostgresConnection&) = delete;
    PostgresConnection& operator=(const PostgresConnection&) = delete;
    ~PostgresConnection();

    /// One statement, with parameters `$1` and so on, in one round trip. Throws `PostgresError` or `ConnectionLost`.
    PostgresRows execute(const std::string& statement, const Parameters& parameters = {});

    /// Several statements with no parameters: one transaction, unless they say otherwise. Gives the last one's rows.
    PostgresRows execute_script(const std::string& statements);

    void set_answer_limit(Millis limit) { limits_.answer = limit; }

private:
    Limits limits_;
    pg_conn* connection_ = nullptr;
};

}  // namespace chess::server
