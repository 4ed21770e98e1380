#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/time.hpp"
#include "server/storage/postgres/postgres_answers.hpp"
#include "server/storage/postgres/postgres_url.hpp"

struct pg_conn;  // NOLINT(readability-identifier-naming): libpq's.

namespace chess::server {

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

        /// Whether the URL's `target_session_attrs` counts. A server on a replica would read old data, and lock alone.
        bool may_be_to_a_replica = false;

        /// Once another thread sets this, a wait for an answer ends within 50 ms.
        const std::atomic<bool>* abandon = nullptr;
    };

    /// Throws `ConnectionLost` with the cause, which has no password. `role` shows in `pg_stat_activity`.
    PostgresConnection(const PostgresUrl& url, std::string_view role, const Limits& limits);
    PostgresConnection(const PostgresConnection&) = delete;
    PostgresConnection& operator=(const PostgresConnection&) = delete;
    ~PostgresConnection() = default;

    /// One statement, with parameters `$1` and so on, in one round trip. Throws `PostgresError` or `ConnectionLost`.
    PostgresRows execute(const std::string& statement, const Parameters& parameters = {});

    /// Several statements with no parameters: one transaction, unless they say otherwise. Gives the last one's rows.
    PostgresRows execute_script(const std::string& statements);

    /// Puts a statement in the pipeline, and waits for nothing until that is long. It is prepared at its first use, and
    /// known by its address, which must stay its own.
    void send(const char* statement, const Parameters& parameters = {});

    /// Sends the pipeline off, and gives the last statement's rows. After one that fails, the rest are skipped.
    PostgresRows await();

    /// Whether a statement has failed in the transaction that is open.
    bool has_failed_transaction() const;

    /// For a connection at rest: false if it is lost, or PostgreSQL has closed it meanwhile. It waits for nothing.
    bool is_alive();

    void set_answer_limit(Millis limit) { limits_.answer = limit; }

private:
    /// Answers pile up in memory until they are awaited.
    static constexpr std::size_t longest_pipeline = 1000;

    void check(int succeeded);
    [[noreturn]] void lose(const std::string& cause);
    pg_conn* in_pipeline();

    /// Null at the end of a statement's results.
    pg_result* next_result(Instant deadline);
    void wait_for_socket(bool is_sending, Instant deadline);

    /// Reads one statement's results to their end. The first failure is kept in `failure`.
    std::optional<PostgresRows> take_answer(Instant deadline, std::optional<PostgresError>& failure);

    Limits limits_;
    std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
    bool is_lost_ = false;
    bool was_replication_cancelled_ = false;
    std::map<const char*, std::string> names_;  ///< Of the statements that are prepared.
    std::size_t names_given_ = 0;
    std::vector<const char*>
        unanswered_;  ///< For each message in the pipeline, the statement that it prepares, if any.
};

}  // namespace chess::server
