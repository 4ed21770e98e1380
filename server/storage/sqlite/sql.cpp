#include "server/storage/sqlite/sql.hpp"

#include <cstdint>
#include <functional>
#include <memory>

#include <SQLiteCpp/SQLiteCpp.h>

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

Sql::Sql(std::unique_ptr<SQLite::Database> database) : database_(std::move(database)) {}

Sql::~Sql() = default;

void Sql::in_transaction(const std::function<void()>& work) {
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    work();
    transaction.commit();
}

SQLite::Statement& Sql::prepared(Literal statement) {
    auto& slot = statements_[statement.text];
    if (!slot) slot = std::make_unique<SQLite::Statement>(*database_, statement.text);
    return *slot;
}

}  // namespace chess::server
