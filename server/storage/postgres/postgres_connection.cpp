#include "server/storage/postgres/postgres_connection.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <poll.h>

#include "common/base/text.hpp"
#include "server/storage/postgres/libpq.hpp"

namespace chess::server {
namespace {

/// Each end notices within about ten seconds that the other has vanished. A lesser `synchronous_commit` would let a
/// reported commit be lost.
constexpr const char* session_settings = R"sql(
SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3; SET tcp_user_timeout = 11000;
SET idle_in_transaction_session_timeout = {}; SET default_transaction_isolation = 'read committed';
SET statement_timeout = 0; SET extra_float_digits = 3; SET client_min_messages = warning; SET jit = off;
SELECT set_config('synchronous_commit',
    CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, false))sql";

constexpr int oldest_postgres = 14;

/// One line of libpq's several, without its indented guesses.
std::string line_from_libpq(std::string_view message) {
    std::string line;
    for (const std::string_view part : text::split(message, "\n")) {
        if (!part.starts_with('\t')) line.append(line.empty() ? "" : "; ").append(part);
    }
    return text::printable(line);
}

std::string field_of(const PGresult* result, int field) {
    const char* value = libpq().error_field(result, field);
    return value != nullptr ? value : "";
}

PGconn* open_connection(const PostgresUrl& url, std::string_view role, const PostgresConnection::Limits& limits) {
    PostgresUrl::Settings settings = url.settings();
    settings.insert({{"connect_timeout", std::to_string(limits.connect.count())},
                     {"target_session_attrs", "read-write"},
                     {"keepalives_idle", "5"},
                     {"keepalives_interval", "2"},
                     {"keepalives_count", "3"}});
    if (!limits.may_be_to_a_replica) settings["target_session_attrs"] = "read-write";
    settings["client_encoding"] = "UTF8";
    settings["application_name"] = fmt::format("chess-server {}", role);
    std::vector<const char*> keywords;
    std::vector<const char*> values;
    for (const auto& [keyword, value] : settings) {
        keywords.push_back(keyword.c_str());
        values.push_back(value.c_str());
    }
    keywords.push_back(nullptr);
    // Only the blocking call goes on to the next host or address when one is silent.
    return libpq().connect(keywords.data(), values.data(), 0);
}

std::vector<const char*> addresses_of(const PostgresConnection::Parameters& parameters) {
    std::vector<const char*> addresses;
    addresses.reserve(parameters.size());
    for (const auto& parameter : parameters) addresses.push_back(parameter ? parameter->c_str() : nullptr);
    return addresses;
}

}  // namespace

PostgresConnection::PostgresConnection(const PostgresUrl& url, std::string_view role, const Limits& limits)
    : limits_(limits), connection_(nullptr, libpq().finish) {
    if (limits.abandon != nullptr && *limits.abandon) lose("the server is stopping");
    connection_.reset(open_connection(url, role, limits));
    PGconn* const connection = connection_.get();
    check(static_cast<int>(libpq().status(connection) == CONNECTION_OK && libpq().set_nonblocking(connection, 1) == 0));
    if (const int version = libpq().server_version(connection) / 10'000; version < oldest_postgres)
        throw std::runtime_error(
            fmt::format("PostgreSQL {} is too old; it takes {} or later", version, oldest_postgres));
    url.prefer(libpq().host(connection), libpq().port(connection));

    // A commit whose wait for a replica was cancelled succeeds, with only a warning, which has no code of its own.
    const auto on_notice = [](void* cancelled, const PGresult* notice) {
        if (field_of(notice, PG_DIAG_SOURCE_FUNCTION) == "SyncRepWaitForLSN") *static_cast<bool*>(cancelled) = true;
    };
    libpq().set_notice_receiver(connection, on_notice, &was_replication_cancelled_);
    execute_script(fmt::format(session_settings, limits.idle_in_transaction.count()));
}

PostgresRows PostgresConnection::execute(const std::string& statement, const Parameters& parameters) {
    check(libpq().send_statement(in_pipeline(), statement.c_str(), static_cast<int>(parameters.size()), nullptr,
                                 addresses_of(parameters).data(), nullptr, nullptr, 0));
    unanswered_.push_back(nullptr);
    return await();
}

PostgresRows PostgresConnection::execute_script(const std::string& statements) {
    await();
    check(libpq().exit_pipeline(connection_.get()));
    check(libpq().send_script(connection_.get(), statements.c_str()));
    std::optional<PostgresError> failure;
    const auto rows = take_answer(std::chrono::steady_clock::now() + limits_.answer, failure);
    if (failure) throw PostgresError(*failure);
    return rows.value_or(PostgresRows());
}

void PostgresConnection::send(const char* statement, const Parameters& parameters) {
    if (unanswered_.size() >= longest_pipeline) await();
    PGconn* const connection = in_pipeline();
    std::string& name = names_[statement];
    if (name.empty()) {
        name = std::to_string(++names_given_);
        check(libpq().send_prepare(connection, name.c_str(), statement, 0, nullptr));
        unanswered_.push_back(statement);
    }
    check(libpq().send_prepared(connection, name.c_str(), static_cast<int>(parameters.size()),
                                addresses_of(parameters).data(), nullptr, nullptr, 0));
    unanswered_.push_back(nullptr);
}

PostgresRows PostgresConnection::await() {
    if (is_lost_) lose("the connection is lost");
    if (unanswered_.empty()) return {};
    check(libpq().sync_pipeline(connection_.get()));
    const Instant deadline = std::chrono::steady_clock::now() + limits_.answer;
    std::optional<PostgresError> failure;
    std::optional<PostgresRows> rows;
    for (const char* prepared : std::exchange(unanswered_, {})) {
        rows = take_answer(deadline, failure);
        if (!rows) names_.erase(prepared);
    }
    libpq().clear(next_result(deadline));  // That of the sync.
    if (failure) throw PostgresError(*failure);
    return rows.value_or(PostgresRows());
}

bool PostgresConnection::has_failed_transaction() const {
    return libpq().transaction_status(connection_.get()) == PQTRANS_INERROR;
}

bool PostgresConnection::is_alive() {
    pollfd socket{.fd = libpq().socket(connection_.get()), .events = POLLIN};
    while (!is_lost_ && poll(&socket, 1, 0) > 0) is_lost_ = libpq().consume_input(connection_.get()) == 0;
    return !is_lost_;
}

void PostgresConnection::check(int succeeded) {
    if (succeeded == 0) lose(line_from_libpq(libpq().error_message(connection_.get())));
}

void PostgresConnection::lose(const std::string& cause) {
    is_lost_ = true;
    connection_.reset();  // Which lets PostgreSQL free its locks, if it can hear.
    throw ConnectionLost(cause);
}

pg_conn* PostgresConnection::in_pipeline() {
    if (is_lost_) lose("the connection is lost");
    check(libpq().enter_pipeline(connection_.get()));
    return connection_.get();
}

pg_result* PostgresConnection::next_result(Instant deadline) {
    while (true) {
        const int unsent = libpq().flush(connection_.get());
        check(static_cast<int>(unsent >= 0));
        if (libpq().is_busy(connection_.get()) == 0) return libpq().next_result(connection_.get());
        wait_for_socket(unsent > 0, deadline);
        check(libpq().consume_input(connection_.get()));
    }
}

void PostgresConnection::wait_for_socket(bool is_sending, Instant deadline) {
    if (limits_.abandon != nullptr && *limits_.abandon) lose("the server is stopping");
    if (std::chrono::steady_clock::now() >= deadline)
        lose(fmt::format("PostgreSQL did not answer within {} ms", limits_.answer.count()));
    constexpr int slice_ms = 50;
    pollfd socket{.fd = libpq().socket(connection_.get()),
                  .events = static_cast<short>(is_sending ? POLLIN | POLLOUT : POLLIN)};
    poll(&socket, 1, slice_ms);
}

std::optional<PostgresRows> PostgresConnection::take_answer(Instant deadline, std::optional<PostgresError>& failure) {
    std::optional<PostgresRows> answer;
    while (PGresult* const result = next_result(deadline)) {
        answer.emplace(result);
        const ExecStatusType status = libpq().result_status(result);
        if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) continue;
        if (status != PGRES_PIPELINE_ABORTED) {
            // Only the first line, since the details quote rows.
            const std::string message = text::printable(field_of(result, PG_DIAG_MESSAGE_PRIMARY));
            check(static_cast<int>(!message.empty()));
            if (field_of(result, PG_DIAG_SEVERITY_NONLOCALIZED) != "ERROR") lose(message);
            if (!failure) failure.emplace(message, field_of(result, PG_DIAG_SQLSTATE));
        }
        answer.reset();
    }
    if (was_replication_cancelled_) lose("the wait for a synchronous replica was cancelled");
    return answer;
}

}  // namespace chess::server
