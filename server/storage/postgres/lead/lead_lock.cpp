#include "server/storage/postgres/lead/lead_lock.hpp"

#include <fmt/format.h>

#include "server/storage/postgres/postgres_schema.hpp"

namespace chess::server {
namespace {

/// Every server shares this advisory lock, so that the leader can see whether anyone could replace it.
constexpr std::int64_t presence_lock_key = lead_lock_key + 0x100;

/// Enough for a write that is merely under way to end by itself.
constexpr Millis wait_for_a_lock{200};
constexpr int most_tries_at_the_epoch = 10;
constexpr std::chrono::hours longest_migration{1};

/// The other sessions in this database that have a lock of that description, as the end of a query.
std::string holders_of(std::string_view lock) {
    return fmt::format(
        "FROM pg_locks WHERE granted AND pid <> pg_backend_pid() AND {} "
        "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
        lock);
}

std::string advisory_lock(std::int64_t key) {
    return fmt::format("locktype = 'advisory' AND classid = {} AND objid = {}", key >> 32, key & 0xFFFF'FFFF);
}

/// Nothing if a lock that the statements need is not to be had soon.
std::optional<PostgresRows> unless_blocked(PostgresConnection& session, std::string_view statements) try {
    return session.execute_script(fmt::format("SET LOCAL lock_timeout = {}; {}", wait_for_a_lock.count(), statements));
} catch (const PostgresError& error) {
    constexpr std::string_view lock_not_available = "55P03";
    if (error.state() != lock_not_available) throw;
    return std::nullopt;
}

}  // namespace

auto LeadLock::in_session(const auto& work) try { return work(session_ ? *session_ : connect()); } catch (...) {
    session_.reset();
    is_held_ = false;
    throw;
}

bool LeadLock::is_held_by_another() {
    return in_session([](PostgresConnection& session) {
        return session.execute("SELECT pid " + holders_of(advisory_lock(lead_lock_key))).size() > 0;
    });
}

bool LeadLock::try_to_take() {
    return in_session([this](PostgresConnection& session) {
        const PostgresRows taken =
            session.execute(fmt::format("SELECT pg_try_advisory_lock({}), pg_backend_pid()", lead_lock_key));
        if (taken.number(0, 0) == 0) return false;
        is_held_ = true;
        holding_process_ = taken.number(0, 1);
        // The last leader is shut out before the schema changes under it, unless there is no epoch to raise yet.
        const int version = checked_version(session);
        if (version > 0) raise_epoch(session);
        if (version < latest_postgres_version()) session.set_answer_limit(longest_migration);
        migrate(session);
        session.set_answer_limit(lease);
        if (version == 0) raise_epoch(session);
        return true;
    });
}

LeadLock::Finding LeadLock::renew() {
    return in_session([this](PostgresConnection& session) {
        is_held_ = is_held_ || take_again(session);
        const PostgresRows found = session.execute(fmt::format("SELECT epoch, EXISTS (SELECT {}) FROM leadership",
                                                               holders_of(advisory_lock(presence_lock_key))));
        if (found.size() != 1 || found.number(0, 0) != epoch_) return Finding{.standing = Standing::replaced};
        return Finding{.standing = is_held_ ? Standing::held : Standing::contested,
                       .has_standby = found.number(0, 1) != 0};
    });
}

PostgresConnection& LeadLock::connect() {
    PostgresConnection& session = session_.emplace(
        url_, "lead",
        PostgresConnection::Limits{.answer = lease, .idle_in_transaction = lease, .abandon = &is_abandoned_});
    session.execute_script(fmt::format("SET idle_session_timeout = {}; SELECT pg_advisory_lock_shared({})",
                                       Millis(lease).count(), presence_lock_key));
    return session;
}

/// A frozen leader may be in the middle of a write, where no timeout reaches it, and would hold the row for ever.
void LeadLock::raise_epoch(PostgresConnection& session) {
    for (int tries = 0; tries < most_tries_at_the_epoch; ++tries) {
        if (const auto raised = unless_blocked(session, "UPDATE leadership SET epoch = epoch + 1 RETURNING epoch")) {
            epoch_ = raised->number(0, 0);
            return;
        }
        session.execute(
            "SELECT pg_terminate_backend(pid) " +
            holders_of("relation = 'leadership'::regclass AND mode IN ('RowShareLock', 'RowExclusiveLock')"));
    }
    throw PostgresError("another session keeps the table leadership locked", "55P03");
}

/// PostgreSQL may not have noticed that the last session is lost. Waiting for the lock goes before a standby's try.
/// After a restart the process's number may be a successor's, which the epoch shows.
bool LeadLock::take_again(PostgresConnection& session) {
    const std::string end_last_session =
        fmt::format("SELECT pg_terminate_backend(pid) {} AND pid = {} AND (SELECT epoch FROM leadership) = {}",
                    holders_of(advisory_lock(lead_lock_key)), holding_process_, epoch_);
    const auto taken = unless_blocked(
        session, fmt::format("{}; SELECT pg_backend_pid(), pg_advisory_lock({})", end_last_session, lead_lock_key));
    if (taken) holding_process_ = taken->number(0, 0);
    return taken.has_value();
}

}  // namespace chess::server
