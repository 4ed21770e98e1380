#include "server/storage/postgres/postgres_database.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "server/storage/postgres/postgres_records.hpp"
#include "server/storage/postgres/postgres_schema.hpp"
#include "server/storage/postgres/postgres_store.hpp"
#include "server/storage/postgres/postgres_transfer.hpp"
#include "server/storage/sqlite/backup_copy.hpp"
#include "server/storage/sqlite/data_folder.hpp"

namespace chess::server {
namespace {

/// A command may ask for much at once, and may compute between two statements.
constexpr PostgresConnection::Limits command_limits{.connect = std::chrono::seconds(10),
                                                    .answer = std::chrono::minutes(10),
                                                    .idle_in_transaction = std::chrono::minutes(1),
                                                    .may_be_to_a_replica = true};

/// Runs the work, and words any failure as "cannot VERB URL: CAUSE".
template <class Work>
auto naming_database(std::string_view verb, const PostgresUrl& url, Work work) {
    try {
        return work();
    } catch (const std::exception& failure) {
        throw std::runtime_error(fmt::format("cannot {} {}: {}", verb, url.shown(), failure.what()));
    }
}

/// Until the session ends.
bool try_to_hold_lead(PostgresConnection& connection) {
    return connection.execute(fmt::format("SELECT pg_try_advisory_lock({})", lead_lock_key)).number(0, 0) != 0;
}

/// On a connection of its own, which holds the lead no longer than that takes.
bool migrate_unless_led(const PostgresUrl& url) {
    PostgresConnection connection(url, "command", command_limits);
    if (!try_to_hold_lead(connection)) return false;
    migrate(connection);
    connection.execute("SELECT pg_advisory_unlock_all()");
    return true;
}

int existing_version(PostgresConnection& connection) {
    const int version = checked_version(connection);
    if (version == 0)
        throw std::runtime_error("it holds no server's data; give the server's --database, or start it once first");
    return version;
}

/// Within a transaction that keeps writers out. Returns the new folder that has the copy.
std::filesystem::path set_aside(PostgresTransfer& transfer, const std::filesystem::path& spare_folder) {
    std::filesystem::path place = DataFolder::make_place_for_replaced(spare_folder);
    try {
        DataFolder::make_backup(DataFolder::database_in(place), latest_postgres_version(),
                                [&](SQLite::Database& file) { transfer.copy_to(file); });
        files::sync(spare_folder);
    } catch (const std::exception&) {
        std::error_code ignored;
        std::filesystem::remove(place, ignored);
        throw;
    }
    return place;
}

}  // namespace

std::unique_ptr<SqlStore> PostgresDatabase::open_store(Scheduler& scheduler, Log& log, Term term) const {
    return std::make_unique<PostgresStore>(url_, std::move(term), scheduler, log, PostgresStore::Limits());
}

std::unique_ptr<SqlRecords> PostgresDatabase::open_for_command() const {
    return naming_database("use", url_, [&] {
        auto records = std::make_unique<PostgresRecords>(url_, "command", command_limits);
        if (existing_version(records->connection()) < latest_postgres_version() && !migrate_unless_led(url_))
            throw std::runtime_error("an older chess-server is using it; restart that first");
        return records;
    });
}

void PostgresDatabase::create() const {
    naming_database("use", url_, [&] { migrate_unless_led(url_); });
}

Database::Bans PostgresDatabase::bans(WallTime now) const {
    return naming_database("read", url_, [&] {
        PostgresSql sql(url_, "command", command_limits);
        Bans banned;
        if (checked_version(sql.connection()) == 0) return banned;
        Query row = sql.query(
            "SELECT id, name FROM people WHERE banned != 0 AND (banned_until IS NULL OR banned_until > ?)", now);
        while (row.next_row()) banned.emplace(row.text(0), row.text(1));
        return banned;
    });
}

void PostgresDatabase::back_up(const std::filesystem::path& backup) const {
    std::optional<PostgresConnection> session;
    int version = 0;
    PostgresTransfer transfer = naming_database("back up", url_, [&] {
        PostgresConnection& connection = session.emplace(url_, "backup", command_limits);
        version = existing_version(connection);
        PostgresTransfer opened(connection);
        connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
        opened.hold_tables();
        return opened;
    });
    DataFolder::make_backup(backup, version, [&](SQLite::Database& file) { transfer.copy_to(file); });
}

std::optional<std::filesystem::path> PostgresDatabase::restore(const std::filesystem::path& backup,
                                                               const AfterRestore& after) const {
    const BackupCopy source(backup, spare_folder_);
    return naming_database("restore to", url_, [&] {
        PostgresRecords records(url_, "restore", command_limits);
        PostgresConnection& connection = records.connection();
        if (!try_to_hold_lead(connection))
            throw std::runtime_error("a chess-server is using it; stop that and its standbys first");
        migrate(connection);
        connection.execute("RESET enable_seqscan");  // Whole tables are read.

        std::optional<std::filesystem::path> aside;
        PostgresTransfer transfer(connection);
        records.sql().in_transaction([&] {
            // The lead ends with the transaction, so that nothing is left to fail once that is stored.
            connection.execute(
                fmt::format("SELECT pg_advisory_xact_lock({0}), pg_advisory_unlock({0})", lead_lock_key));
            // A leader that has lost its lock, and does not know yet, must not write to what is restored.
            connection.execute("UPDATE leadership SET epoch = epoch + 1");
            connection.execute("LOCK TABLE puzzles IN EXCLUSIVE MODE");  // An import does not lock that row.
            if (transfer.has_rows()) aside = set_aside(transfer, spare_folder_);
            transfer.replace_from(source.database());
            after(records);
        });
        return aside;
    });
}

}  // namespace chess::server
