#pragma once

#include "server/storage/postgres/postgres_url.hpp"
#include "server/storage/sql/database.hpp"

namespace chess::server {

/// A database in PostgreSQL, which several servers may share.
class PostgresDatabase final : public Database {
public:
    /// A restore keeps what was there in `spare_folder`.
    PostgresDatabase(PostgresUrl url, std::filesystem::path spare_folder)
        : url_(std::move(url)), spare_folder_(std::move(spare_folder)) {}

    const PostgresUrl& url() const { return url_; }

    std::string name() const override { return url_.shown(); }

    /// The caller holds the lead, has migrated the schema, and has raised the epoch to the term's.
    std::unique_ptr<SqlStore> open_store(Scheduler& scheduler, Log& log, Term term) const override;
    std::unique_ptr<SqlRecords> open_for_command() const override;
    void create() const override;
    Bans bans(WallTime now) const override;
    void back_up(const std::filesystem::path& backup) const override;
    std::optional<std::filesystem::path> restore(const std::filesystem::path& backup,
                                                 const AfterRestore& after) const override;

private:
    PostgresUrl url_;
    std::filesystem::path spare_folder_;
};

}  // namespace chess::server
