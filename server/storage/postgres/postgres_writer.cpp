#include "server/storage/postgres/postgres_writer.hpp"

#include <fmt/format.h>

namespace chess::server {
namespace {

constexpr const char* claim_row = R"sql(
WITH claimed AS (UPDATE leadership SET last_write = $3 WHERE id = 1 AND epoch = $1 AND writer = $2 RETURNING id)
SELECT refuse('CH002', 'this connection may no longer write') WHERE NOT EXISTS (SELECT FROM claimed))sql";

/// PostgreSQL may not know that they are lost, and one that is waiting for the rest of a transaction holds the row.
constexpr const char* end_earlier_connections = R"sql(
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND usename = current_user AND application_name = current_setting('application_name')
    AND backend_start < (SELECT backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()))sql";

constexpr const char* another_leads = "another server has taken the lead";

}  // namespace

PostgresWriter::PostgresWriter(const PostgresUrl& url, std::int64_t epoch, const PostgresConnection::Limits& limits,
                               std::function<void()> on_replaced)
    : link_(url, fmt::format("writer {}", epoch), limits), epoch_(epoch), on_replaced_(std::move(on_replaced)) {
    connect();
}

void PostgresWriter::in_transaction(const std::function<void(PostgresRecords&)>& work) {
    PostgresRecords& open = records();
    try {
        open.postgres().in_plain_transaction([&] {
            open.connection().send(
                claim_row, {std::to_string(epoch_), std::to_string(connection_number_), std::to_string(++last_sent_)});
            work(open);
        });
        last_stored_ = last_sent_;
    } catch (const UnknownOutcome& doubt) {
        settle(doubt);
    } catch (const PostgresError& error) {
        if (error.state() == shut_out) give_up(another_leads);
        constexpr std::string_view read_only = "25006";
        if (error.state() == read_only) link_.close();  // Another host may take writes now.
        throw;
    }
}

PostgresRecords& PostgresWriter::records() {
    if (why_replaced_) throw std::runtime_error(*why_replaced_);
    if (!link_.is_open()) connect();
    return link_.records();
}

void PostgresWriter::connect() {
    link_.open();
    try {
        take_over(link_.records().connection());
    } catch (...) {
        link_.close();
        throw;
    }
}

void PostgresWriter::take_over(PostgresConnection& connection) {
    connection.execute("SET plan_cache_mode = force_generic_plan");  // Or each batch of moves would be planned anew.
    connection.execute(end_earlier_connections);
    const bool is_first = connection_number_ == 0;

    // A number is never used twice, since a try that seemed to fail may have been stored, or may be yet.
    if (!is_first) ++connection_number_;
    connection.send("BEGIN");
    const PostgresRows row = connection.execute("SELECT epoch, writer, last_write FROM leadership FOR UPDATE");
    if (row.number(0, 0) != epoch_) give_up(another_leads);
    if (is_first) {
        connection_number_ = row.number(0, 1) + 1;
        last_sent_ = last_stored_ = row.number(0, 2);
    }
    const std::int64_t stored = row.number(0, 2);
    if (stored != last_stored_ && stored != last_sent_)
        give_up("the database has lost commits that it had confirmed, as a replica that lagged does when promoted");

    // Being a write, this also waits for synchronous replicas to have all that came before it.
    connection.send("UPDATE leadership SET writer = $1", {std::to_string(connection_number_)});
    connection.execute("COMMIT");
    last_stored_ = stored;
}

void PostgresWriter::settle(const UnknownOutcome& doubt) {
    try {
        connect();
    } catch (const std::exception&) {
        throw UnknownOutcome(doubt);
    }
    if (last_stored_ != last_sent_) throw std::runtime_error(fmt::format("{}; it was not stored", doubt.what()));
}

void PostgresWriter::give_up(const std::string& cause) {
    why_replaced_ = cause;
    on_replaced_();
    throw std::runtime_error(cause);
}

}  // namespace chess::server
