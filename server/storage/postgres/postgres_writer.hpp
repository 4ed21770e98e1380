#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "server/storage/postgres/postgres_link.hpp"

namespace chess::server {

/// Runs a leader's transactions, so that none is stored once it has been replaced and none stays in doubt. For one
/// thread at a time.
///
/// Each transaction starts by writing its number into the row of `leadership`, which locks the row, and fails unless
/// that has this server's epoch and this connection's number. Each new connection starts by writing its own number
/// there. That waits for a transaction of the last connection that is under way, and dooms any that has yet to arrive.
/// So the transaction's number that it then reads is final, and says whether one whose answer was lost is stored.
class PostgresWriter {
public:
    /// The SQLSTATE with which a transaction fails if the row is no longer its own.
    static constexpr std::string_view shut_out = "CH002";

    /// Connects, or throws. `on_replaced` is called once, within the call that finds out.
    PostgresWriter(const PostgresUrl& url, std::int64_t epoch, const PostgresConnection::Limits& limits,
                   std::function<void()> on_replaced);

    /// If it throws, nothing was stored, unless what it throws is `UnknownOutcome`.
    void in_transaction(const std::function<void(PostgresRecords&)>& work);

    /// For reading. It connects if need be.
    PostgresRecords& records();

    /// Changes with each new connection, which may be to another host. For any thread.
    std::int64_t connection_number() const { return connection_number_; }

private:
    void connect();
    void take_over(PostgresConnection& connection);
    void settle(const UnknownOutcome& doubt);
    [[noreturn]] void give_up(const std::string& cause);

    PostgresLink link_;
    std::int64_t epoch_;
    std::function<void()> on_replaced_;
    std::optional<std::string> why_replaced_;
    std::atomic<std::int64_t> connection_number_ = 0;
    std::int64_t last_sent_ = 0;    ///< The numbers of transactions.
    std::int64_t last_stored_ = 0;  ///< As far as is known.
};

}  // namespace chess::server
