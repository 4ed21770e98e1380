#include "server/storage/sqlite/data_folder.hpp"

#include <stdexcept>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace chess::server {
namespace {

namespace fs = std::filesystem;

constexpr const char* database_name = "chess.db";
constexpr int busy_timeout_ms = 5000;

/// A larger database is not read through at start-up, which would take longer with every finished game.
constexpr std::uintmax_t largest_checked_at_start = std::uintmax_t{32} << 20U;

fs::path journal_of(const fs::path& database) {
    return database.string() + "-wal";
}

std::uintmax_t size_of(const fs::path& file) {
    return fs::exists(file) ? fs::file_size(file) : 0;
}

files::Lock lock_folder(const fs::path& folder) {
    files::make_private_folder(folder);
    auto lock = files::Lock::try_take(folder / "lock");
    if (!lock) {
        throw std::runtime_error(
            fmt::format("another chess-server is using {}; stop it, or choose another --data-dir", folder.string()));
    }
    return std::move(*lock);
}

void fold_journal_on_close(SQLite::Database& database, bool folds) {
    database.check(sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, folds ? 0 : 1, nullptr));
}

/// Opens a connection that makes no checkpoint, neither after a commit nor when it closes. `Checkpointer` says why
/// those need care.
std::unique_ptr<SQLite::Database> open_without_checkpoints(const fs::path& file, int flags) {
    auto database = std::make_unique<SQLite::Database>(file.string(), flags, busy_timeout_ms);
    fold_journal_on_close(*database, false);
    database->check(sqlite3_wal_autocheckpoint(database->getHandle(), 0));
    return database;
}

void check_every_page(SQLite::Database& database) {
    const std::string verdict = database.execAndGet("PRAGMA quick_check(1)").getString();
    if (verdict != "ok") throw std::runtime_error("it is damaged: " + verdict.substr(verdict.rfind('\n') + 1));
}

/// Runs the work, and words any failure as "cannot VERB FILE: CAUSE".
template <class Work>
auto explaining(std::string_view verb, const fs::path& file, Work work) {
    try {
        return work();
    } catch (const std::exception& failure) {
        const auto* sqlite = dynamic_cast<const SQLite::Exception*>(&failure);
        const bool damaged =
            sqlite != nullptr && (sqlite->getErrorCode() == SQLITE_CORRUPT || sqlite->getErrorCode() == SQLITE_NOTADB);
        throw std::runtime_error(
            fmt::format("cannot {} {}: {}{}", verb, file.string(), damaged ? "it is damaged: " : "", failure.what()));
    }
}

/// A database of any format that this version knows.
std::unique_ptr<SQLite::Database> open_existing(const fs::path& file) {
    if (!fs::is_regular_file(file)) throw std::runtime_error("there is no such file");
    if (size_of(file) == 0) throw std::runtime_error("it is empty");  // SQLite would delete its journal.
    auto database = open_without_checkpoints(file, SQLite::OPEN_READONLY);
    if (checked_version(*database) == 0) throw std::runtime_error("it is empty");
    return database;
}

/// Has the file written under a name of its own, and gives it the target's name only once it is whole.
void write_whole(const fs::path& target, const std::function<void(const fs::path&)>& write) {
    const fs::path draft = fs::absolute(target.string() + ".partial");
    try {
        fs::remove(draft);
        files::touch_private(draft);
        write(draft);
        files::sync(draft);
        fs::rename(draft, target);
        files::sync(draft.parent_path());
    } catch (const std::exception&) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw;
    }
}

void copy_database(const fs::path& source, const fs::path& target) {
    const auto database = open_existing(source);
    check_every_page(*database);
    write_whole(target, [&](const fs::path& draft) {
        SQLite::Statement copy(*database, "VACUUM INTO ?");
        copy.bind(1, draft.string());
        copy.exec();
    });
}

void refuse_to_overwrite(const fs::path& backup) {
    if (fs::exists(backup)) throw std::runtime_error(backup.string() + " exists already; a backup overwrites nothing");
}

}  // namespace

DataFolder::DataFolder(fs::path path) : path_(std::move(path)), lock_(lock_folder(path_)) {}

std::unique_ptr<SQLite::Database> DataFolder::open_database() const {
    return open_for_writing(Writer::server);
}

std::unique_ptr<SQLite::Database> DataFolder::open_for_writing(Writer writer) const {
    const fs::path file = path_ / database_name;
    return explaining("use", file, [&] {
        const bool has_journal = size_of(journal_of(file)) > 0;
        // SQLite would take this for a new database, and delete the journal.
        if (has_journal && size_of(file) == 0)
            throw std::runtime_error("it is damaged: it is empty, and its journal is not");
        if (!fs::exists(file)) files::touch_private(file);

        auto database = open_without_checkpoints(file, SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
        // Closing clears the journal away, but what it holds must not be folded into a file that is refused.
        fold_journal_on_close(*database, writer == Writer::server && !has_journal);
        checked_version(*database);
        if (size_of(file) <= largest_checked_at_start) check_every_page(*database);
        fold_journal_on_close(*database, writer == Writer::server);

        database->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
        database->exec("PRAGMA cache_size = 128");  // In pages. Moves need few, and the system caches the rest.
        migrate(*database);
        files::sync(path_);
        return database;
    });
}

std::unique_ptr<SQLite::Database> DataFolder::open_for_reading() const {
    const fs::path file = path_ / database_name;
    return explaining("use", file, [&] {
        auto database = open_without_checkpoints(file, SQLite::OPEN_READONLY | SQLite::OPEN_NOMUTEX);
        database->exec("PRAGMA cache_size = 64");  // In pages. Every commit empties it anyway.
        return database;
    });
}

std::unique_ptr<SQLite::Database> DataFolder::open_for_checkpoints(const fs::path& file) {
    auto database = open_without_checkpoints(file, SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
    // A connection opens the journal at its first read.
    database->exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = 8; PRAGMA schema_version");
    return database;
}

std::optional<fs::path> DataFolder::restore(const fs::path& backup) const {
    return explaining("restore", backup, [&] {
        const fs::path incoming = path_ / "incoming.db";
        copy_database(backup, incoming);

        // The old journal goes with the old file: SQLite would apply it to the new one.
        std::optional<fs::path> aside;
        for (const char* suffix : {"", "-wal", "-shm"}) {
            const std::string name = std::string(database_name) + suffix;
            if (!fs::exists(path_ / name)) continue;
            if (!aside) aside = make_place_for_replaced(path_);
            fs::rename(path_ / name, *aside / name);
        }
        fs::rename(incoming, path_ / database_name);
        files::sync(path_);
        return aside;
    });
}

DataFolder::Summary DataFolder::summarize(std::string_view verb, const fs::path& file, WallTime now) {
    constexpr int first_format_with_bans = 3;
    constexpr int first_format_with_ends = 6;
    return explaining(verb, file, [&] {
        const auto database = open_existing(file);
        const int format = checked_version(*database);
        Summary summary{.has_latest_format = format == std::ssize(migrations())};
        if (format < first_format_with_bans) return summary;
        SQLite::Statement row(*database, format < first_format_with_ends
                                             ? "SELECT id, name, NULL FROM players WHERE banned"
                                             : "SELECT id, name, banned_until FROM people WHERE banned");
        while (row.executeStep()) {
            if (row.isColumnNull(2) || WallTime(Millis(row.getColumn(2).getInt64())) > now)
                summary.banned.emplace(row.getColumn(0).getString(), row.getColumn(1).getString());
        }
        return summary;
    });
}

fs::path DataFolder::database_in(const fs::path& folder) {
    return folder / database_name;
}

bool DataFolder::is_in_use(const fs::path& folder) {
    return !files::Lock::try_take(folder / "lock");
}

std::unique_ptr<SQLite::Database> DataFolder::open_beside_server(const fs::path& folder) {
    if (!fs::exists(folder / database_name))
        throw std::runtime_error(fmt::format(
            "there is no database in {}; give the server's --data-dir, or start it once first", folder.string()));
    // The lock is not kept, so a server may start while the command runs.
    if (!is_in_use(folder)) return DataFolder(folder).open_for_writing(Writer::command);
    return explaining("use", folder / database_name, [&] {
        auto database = open_without_checkpoints(folder / database_name, SQLite::OPEN_READWRITE);
        if (checked_version(*database) < std::ssize(migrations()))
            throw std::runtime_error("an older chess-server is using it; restart that first");
        database->exec("PRAGMA synchronous = FULL");
        return database;
    });
}

void DataFolder::back_up(const fs::path& folder, const fs::path& backup) {
    refuse_to_overwrite(backup);
    explaining("back up", folder / database_name, [&] { copy_database(folder / database_name, backup); });
}

void DataFolder::make_backup(const fs::path& backup, int format, const std::function<void(SQLite::Database&)>& fill) {
    refuse_to_overwrite(backup);
    const auto write = [&](const fs::path& draft) {
        SQLite::Database database(draft.string(), SQLite::OPEN_READWRITE);
        database.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");  // A draft that fails is thrown away.
        migrate(database, migrations().first(static_cast<std::size_t>(format)));
        SQLite::Transaction transaction(database);
        fill(database);
        transaction.commit();
    };
    explaining("back up to", backup, [&] { write_whole(backup, write); });
}

fs::path DataFolder::make_place_for_replaced(const fs::path& folder) {
    for (int number = 1;; ++number) {
        if (fs::path place = folder / fmt::format("replaced-{}", number); fs::create_directory(place)) return place;
    }
}

}  // namespace chess::server
