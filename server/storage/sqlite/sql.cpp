#include "server/storage/sqlite/sql.hpp"

#include <cstdint>
#include <functional>
#include <memory>

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

namespace chess::server {

Query::~Query() {
    statement_.tryReset();
}

void Query::run() {
    statement_.exec();
}

bool Query::next_row() {
    return statement_.executeStep();
}

bool Query::is_null(int column) const {
    return statement_.isColumnNull(column);
}

std::string Query::text(int column) const {
    return statement_.getColumn(column).getString();
}

std::int64_t Query::number(int column) const {
    return statement_.getColumn(column).getInt64();
}

double Query::real(int column) const {
    return statement_.getColumn(column).getDouble();
}

void Query::bind(std::string_view value) {
    statement_.bind(++bound_, std::string(value));
}

void Query::bind(std::int64_t value) {
    statement_.bind(++bound_, value);
}

void Query::bind(double value) {
    statement_.bind(++bound_, value);
}

void Query::bind_null() {
    statement_.bind(++bound_);
}

Sql::Sql(std::unique_ptr<SQLite::Database> database) : database_(std::move(database)) {}

Sql::~Sql() = default;

void Sql::in_transaction(const std::function<void()>& work) {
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

void Sql::in_snapshot(const std::function<void()>& work) {
    const SQLite::Transaction never_committed(*database_);
    work();
}

bool Sql::is_in_transaction() const {
    return sqlite3_get_autocommit(database_->getHandle()) == 0;
}

void Sql::after_commit(std::function<void(int)> hook) {
    after_commit_ = std::move(hook);
    const auto call = [](void* self, sqlite3* /*database*/, const char* /*name*/, int pages) {
        static_cast<Sql*>(self)->after_commit_(pages);
        return SQLITE_OK;
    };
    sqlite3_wal_hook(database_->getHandle(), call, this);
}

void Sql::fold_journal() {
    sqlite3_wal_checkpoint(database_->getHandle(), nullptr);  // If it fails, the next commit tries again.
}

SQLite::Statement& Sql::prepared(Literal statement) {
    auto& slot = statements_[statement.text];
    if (!slot) slot = std::make_unique<SQLite::Statement>(*database_, statement.text);
    return *slot;
}

}  // namespace chess::server
