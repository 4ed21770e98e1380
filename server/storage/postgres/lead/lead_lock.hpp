#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

#include "server/storage/postgres/postgres_connection.hpp"

namespace chess::server {

/// One server's session on the advisory lock that the leader holds. The lock only elects. What keeps a former leader
/// from writing is the epoch, which each new one raises and each write checks.
///
/// Its calls block, and are for one thread at a time. They throw `ConnectionLost` or `PostgresError`, and the session
/// and its lock are then gone; the next call makes another. Any other exception says that the database is unusable.
class LeadLock {
public:
    /// PostgreSQL ends a session that has been silent for this long, which frees a frozen or distant holder's lock.
    static constexpr std::chrono::seconds lease{8};

    enum class Standing : std::uint8_t {
        held,
        contested,  ///< The epoch is still this server's, but another session has the lock.
        replaced,
    };

    struct Finding {
        Standing standing = Standing::held;
        bool has_standby = false;
    };

    explicit LeadLock(PostgresUrl url) : url_(std::move(url)) {}

    bool is_held_by_another();

    /// If nobody has the lock: takes it, raises the epoch and brings the schema up to date.
    bool try_to_take();

    /// Once it has been taken.
    std::int64_t epoch() const { return epoch_; }

    /// Renews the lease. After a lost session it takes the lock again under the same epoch, unless that has passed.
    Finding renew();

    /// For any thread, and for good: no call waits for an answer any more.
    void abandon() { is_abandoned_ = true; }
    bool is_abandoned() const { return is_abandoned_; }

private:
    /// Ends the session if the work throws.
    auto in_session(const auto& work);
    PostgresConnection& connect();
    void raise_epoch(PostgresConnection& session);
    bool take_again(PostgresConnection& session);

    PostgresUrl url_;
    std::atomic<bool> is_abandoned_ = false;
    std::optional<PostgresConnection> session_;
    bool is_held_ = false;
    std::int64_t epoch_ = 0;
    std::int64_t holding_process_ = 0;  ///< PostgreSQL's, for the session in which it was last held.
};

}  // namespace chess::server
