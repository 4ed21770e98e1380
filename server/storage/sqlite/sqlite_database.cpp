#include "server/storage/sqlite/sqlite_database.hpp"

#include <SQLiteCpp/Database.h>

#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/sqlite_records.hpp"
#include "server/storage/sqlite/sqlite_store.hpp"

namespace chess::server {

std::unique_ptr<SqlStore> SqliteDatabase::open_store(Scheduler& scheduler, Log& log, Term /*term*/) const {
    return std::make_unique<SqliteStore>(folder_, scheduler, log);
}

std::unique_ptr<SqlRecords> SqliteDatabase::open_for_command() const {
    return std::make_unique<SqliteRecords>(DataFolder::open_beside_server(folder_));
}

void SqliteDatabase::create() const {
    if (!std::filesystem::exists(DataFolder::database_in(folder_))) DataFolder(folder_).open_database();
}

Database::Bans SqliteDatabase::bans(WallTime now) const {
    const std::filesystem::path file = DataFolder::database_in(folder_);
    return std::filesystem::exists(file) ? DataFolder::summarize("read", file, now).banned : Bans();
}

void SqliteDatabase::back_up(const std::filesystem::path& backup) const {
    DataFolder::back_up(folder_, backup);
}

std::optional<std::filesystem::path> SqliteDatabase::restore(const std::filesystem::path& backup,
                                                             const AfterRestore& after) const {
    const DataFolder folder(folder_);
    const bool has_latest_format = DataFolder::summarize("restore", backup, {}).has_latest_format;
    auto aside = folder.restore(backup);
    // Writing would migrate an older one, which may be meant for an older server.
    if (has_latest_format) {
        SqliteRecords restored(folder.open_database());
        after(restored);
    }
    return aside;
}

}  // namespace chess::server
