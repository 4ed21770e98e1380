#include "server/storage/sqlite/sqlite_connection.hpp"

#include <cstdint>
#include <functional>
#include <memory>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

namespace chess::server {

namespace {

class SqliteStatement final : public Statement {
public:
    SqliteStatement(SQLite::Database& database, const char* text) : database_(database.getHandle()) {
        check(sqlite3_prepare_v2(database_, text, -1, &handle_, nullptr));
        texts_.resize(static_cast<std::size_t>(sqlite3_bind_parameter_count(handle_)));
    }
    SqliteStatement(const SqliteStatement&) = delete;
    SqliteStatement& operator=(const SqliteStatement&) = delete;
    ~SqliteStatement() override { sqlite3_finalize(handle_); }

    void bind_text(int parameter, std::string_view value) override {
        const std::string& kept = texts_.at(static_cast<std::size_t>(parameter - 1)).assign(value);
        check(sqlite3_bind_text64(handle_, parameter, kept.data(), kept.size(), SQLITE_STATIC, SQLITE_UTF8));
    }
    void bind_number(int parameter, std::int64_t value) override {
        check(sqlite3_bind_int64(handle_, parameter, value));
    }
    void bind_real(int parameter, double value) override { check(sqlite3_bind_double(handle_, parameter, value)); }
    void bind_null(int parameter) override { check(sqlite3_bind_null(handle_, parameter)); }

    void run() override { next_row(); }
    bool next_row() override {
        const int code = sqlite3_step(handle_);
        if (code != SQLITE_ROW && code != SQLITE_DONE) check(code);
        return code == SQLITE_ROW;
    }

    bool is_null(int column) const override { return sqlite3_column_type(handle_, column) == SQLITE_NULL; }
    std::string text(int column) const override {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_, column));
        if (bytes == nullptr) return {};
        return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_, column))};
    }
    std::int64_t number(int column) const override { return sqlite3_column_int64(handle_, column); }
    double real(int column) const override { return sqlite3_column_double(handle_, column); }

    void reset() noexcept override { sqlite3_reset(handle_); }

private:
    void check(int code) const {
        if (code != SQLITE_OK) throw SQLite::Exception(database_, code);
    }

    sqlite3* database_;
    sqlite3_stmt* handle_ = nullptr;
    std::vector<std::string> texts_;  ///< By parameter. SQLite's own copy would be allocated anew for each use.
};

}  // namespace

SqliteConnection::SqliteConnection(std::unique_ptr<SQLite::Database> database) : database_(std::move(database)) {}

SqliteConnection::~SqliteConnection() = default;

std::filesystem::path SqliteConnection::file() const {
    return database_->getFilename();
}

void SqliteConnection::in_transaction(const std::function<void()>& work) {
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    work();
    try {
        transaction.commit();
    } catch (const SQLite::Exception& failure) {
        // A journal that could not be written has no commit record. One that could not be synced may.
        const int code = failure.getExtendedErrorCode();
        if (code == SQLITE_FULL || code == SQLITE_IOERR_WRITE) throw;
        throw UnknownOutcome(failure.what());
    }
}

void SqliteConnection::in_snapshot(const std::function<void()>& work) {
    const SQLite::Transaction never_committed(*database_);
    work();
}

bool SqliteConnection::is_in_transaction() const {
    return sqlite3_get_autocommit(database_->getHandle()) == 0;
}

void SqliteConnection::after_commit(std::function<void(int)> hook) {
    after_commit_ = std::move(hook);
    const auto call = [](void* self, sqlite3* /*database*/, const char* /*name*/, int pages) {
        static_cast<SqliteConnection*>(self)->after_commit_(pages);
        return SQLITE_OK;
    };
    sqlite3_wal_hook(database_->getHandle(), call, this);
}

Statement& SqliteConnection::prepared(const char* text) {
    auto& slot = statements_[text];
    if (!slot) slot = std::make_unique<SqliteStatement>(*database_, text);
    return *slot;
}

}  // namespace chess::server
