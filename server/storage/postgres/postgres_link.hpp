#pragma once

#include <memory>
#include <string>
#include <thread>

#include "server/storage/postgres/postgres_records.hpp"

namespace chess::server {

/// One thread's way to the database: a connection that is made when it is needed, and again whenever it is lost.
class PostgresLink {
public:
    /// Between two tries at a database that turns them away. Work piles up meanwhile, and shares the next try.
    static constexpr Millis pause{100};

    PostgresLink(PostgresUrl url, std::string role, const PostgresConnection::Limits& limits)
        : url_(std::move(url)), role_(std::move(role)), limits_(limits) {}

    bool is_open() { return records_ && records_->connection().is_alive(); }
    void close() { records_.reset(); }

    /// In place of any that was open. Throws as `PostgresConnection` does.
    void open() {
        close();
        std::this_thread::sleep_until(next_try_);
        next_try_ = std::chrono::steady_clock::now() + pause;
        records_ = std::make_unique<PostgresRecords>(url_, role_, limits_);
        next_try_ = {};
    }

    /// Once it is open.
    PostgresRecords& records() { return *records_; }

private:
    PostgresUrl url_;
    std::string role_;
    PostgresConnection::Limits limits_;
    Instant next_try_;
    std::unique_ptr<PostgresRecords> records_;
};

}  // namespace chess::server
