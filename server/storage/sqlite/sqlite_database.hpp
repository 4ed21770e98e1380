#pragma once

#include "server/storage/sql/database.hpp"

namespace chess::server {

/// The database in a data folder.
class SqliteDatabase final : public Database {
public:
    explicit SqliteDatabase(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::string name() const override { return folder_.string(); }
    std::unique_ptr<SqlStore> open_store(Scheduler& scheduler, Log& log, Term term) const override;
    std::unique_ptr<SqlRecords> open_for_command() const override;
    void create() const override;
    Bans bans(WallTime now) const override;
    void back_up(const std::filesystem::path& backup) const override;
    std::optional<std::filesystem::path> restore(const std::filesystem::path& backup,
                                                 const AfterRestore& after) const override;

private:
    std::filesystem::path folder_;
};

}  // namespace chess::server
