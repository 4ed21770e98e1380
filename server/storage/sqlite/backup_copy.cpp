#include "server/storage/sqlite/backup_copy.hpp"

#include <cerrno>
#include <cstdlib>

#include <SQLiteCpp/Database.h>

#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/sqlite_records.hpp"

namespace chess::server {
namespace {

std::filesystem::path new_folder_under(const std::filesystem::path& folder) {
    files::make_private_folder(folder);
    std::string pattern = folder / "incoming-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot make a folder in " + folder.string());
    return pattern;
}

}  // namespace

BackupCopy::BackupCopy(const std::filesystem::path& backup, const std::filesystem::path& folder)
    : place_(new_folder_under(folder)) {
    try {
        const DataFolder copy(place_);
        copy.restore(backup);
        SqliteRecords(copy.open_database()).streams().tidy(1);
        database_ = copy.open_for_reading();
    } catch (...) {
        remove();
        throw;
    }
}

BackupCopy::~BackupCopy() {
    remove();
}

void BackupCopy::remove() noexcept {
    database_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(place_, ignored);
}

}  // namespace chess::server
