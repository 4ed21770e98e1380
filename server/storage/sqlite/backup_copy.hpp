#pragma once

#include <filesystem>
#include <memory>

#include "server/storage/sqlite/schema.hpp"

namespace chess::server {

/// A checked copy of a backup, brought up to the latest format, with all its events filed. The backup stays as it is.
class BackupCopy {
public:
    /// The copy is made under `folder`, and removed at the end. Throws as `DataFolder::restore` does.
    BackupCopy(const std::filesystem::path& backup, const std::filesystem::path& folder);
    BackupCopy(const BackupCopy&) = delete;
    BackupCopy& operator=(const BackupCopy&) = delete;
    ~BackupCopy();

    SQLite::Database& database() const { return *database_; }

private:
    void remove() noexcept;

    std::filesystem::path place_;
    std::unique_ptr<SQLite::Database> database_;
};

}  // namespace chess::server
