#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "server/storage/sql/sql.hpp"
#include "server/storage/sqlite/schema.hpp"

namespace chess::server {

/// A SQLite database and its prepared statements. A transaction whose outcome is unknown may be in the journal whole,
/// and so come back after a restart.
class SqliteConnection final : public Sql {
public:
    explicit SqliteConnection(std::unique_ptr<SQLite::Database> database);
    SqliteConnection(const SqliteConnection&) = delete;
    SqliteConnection& operator=(const SqliteConnection&) = delete;
    ~SqliteConnection() override;

    std::filesystem::path file() const;

    void in_transaction(const std::function<void()>& work) override;
    void in_snapshot(const std::function<void()>& work) override;

    /// False after a failure for which SQLite has rolled the whole transaction back.
    bool is_in_transaction() const;

    /// After each commit, the hook gets the journal's length in pages.
    void after_commit(std::function<void(int pages)> hook);

private:
    Statement& prepared(const char* text) override;

    std::function<void(int)> after_commit_;
    std::unique_ptr<SQLite::Database> database_;
    std::map<const char*, std::unique_ptr<Statement>> statements_;
};

}  // namespace chess::server
