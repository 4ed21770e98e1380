#pragma once

#include <map>
#include <memory>

#include "server/storage/postgres/postgres_connection.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// The repositories' statements on a connection to PostgreSQL. Within a transaction, those that give no rows wait in
/// the pipeline for the next that does.
class PostgresSql final : public Sql {
public:
    /// Throws as `PostgresConnection` does.
    PostgresSql(const PostgresUrl& url, std::string_view role, const PostgresConnection::Limits& limits);

    PostgresConnection& connection() { return connection_; }

    /// It locks the row of `leadership`, as the server's writes do.
    void in_transaction(const std::function<void()>& work) override;
    void in_snapshot(const std::function<void()>& work) override;

    /// A transaction that locks nothing by itself. What the work leaves in the pipeline shares the commit's round trip.
    /// If the connection is lost once the commit is on its way, it throws `UnknownOutcome`.
    void in_plain_transaction(const std::function<void()>& work);

private:
    class Prepared;

    Statement& prepared(const char* text) override;

    /// Runs the work after `begin`, and rolls back if it throws.
    void within(const char* begin, const std::function<void()>& work);
    void roll_back() noexcept;

    PostgresConnection connection_;
    bool is_in_transaction_ = false;
    std::map<const char*, std::unique_ptr<Statement>> statements_;
};

}  // namespace chess::server
