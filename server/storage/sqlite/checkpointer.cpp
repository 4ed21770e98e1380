#include "server/storage/sqlite/checkpointer.hpp"

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include "server/storage/sqlite/data_folder.hpp"

namespace chess::server {
namespace {

/// Through SQLite's own descriptor, since closing another would drop this process's locks on the file.
bool sync_file_of(SQLite::Database& database) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    return file != nullptr && file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) == SQLITE_OK;
}

}  // namespace

Checkpointer::Checkpointer(std::filesystem::path file) : file_(std::move(file)) {}

Checkpointer::~Checkpointer() = default;

int Checkpointer::fold() noexcept try {
    if (has_given_up_) return 0;
    if (!reading_) reading_ = DataFolder::open_for_checkpoints(file_);
    if (!folding_) folding_ = DataFolder::open_for_checkpoints(file_);

    reading_->exec("BEGIN; PRAGMA schema_version");  // A transaction takes its lock at its first read.
    int folded = 0;
    folding_->check(
        sqlite3_wal_checkpoint_v2(folding_->getHandle(), "main", SQLITE_CHECKPOINT_PASSIVE, nullptr, &folded));
    // SQLite leaves this to the checkpoint that reaches the journal's end, which would then take as long as all.
    has_given_up_ = !sync_file_of(*folding_);
    if (!has_given_up_) reading_->exec("ROLLBACK");
    return folded;
} catch (const std::exception&) {
    reading_.reset();
    return 0;
}

}  // namespace chess::server
