#include "server/storage/sqlite/checkpointer.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include "server/storage/sqlite/data_folder.hpp"

namespace chess::server {
namespace {

/// Through SQLite's own descriptor, since closing another would drop this process's locks on the file.
void sync_file_of(SQLite::Database& database) {
    sqlite3_file* file = nullptr;
    database.check(
        sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
    file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
}

}  // namespace

Checkpointer::Checkpointer(std::filesystem::path file) : file_(std::move(file)) {}

Checkpointer::~Checkpointer() = default;

int Checkpointer::fold() noexcept try {
    if (!reading_) reading_ = DataFolder::open_for_checkpoints(file_);
    if (!folding_) folding_ = DataFolder::open_for_checkpoints(file_);

    const SQLite::Transaction never_committed(*reading_);
    reading_->exec("PRAGMA schema_version");  // A transaction takes its lock at its first read.
    int folded = 0;
    folding_->check(
        sqlite3_wal_checkpoint_v2(folding_->getHandle(), "main", SQLITE_CHECKPOINT_PASSIVE, nullptr, &folded));
    // SQLite leaves this to the checkpoint that reaches the journal's end, which would then take as long as all.
    sync_file_of(*folding_);
    return folded;
} catch (const std::exception&) {
    return 0;
}

}  // namespace chess::server
