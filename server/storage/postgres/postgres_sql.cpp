#include "server/storage/postgres/postgres_sql.hpp"

#include <cmath>

#include <fmt/format.h>

#include "server/storage/postgres/postgres_values.hpp"

namespace chess::server {
namespace {

/// `?` and `?1` become `$1`. A statement has only one of the two forms.
std::string with_numbered_parameters(std::string_view statement) {
    std::string numbered;
    int count = 0;
    for (std::size_t at = 0; at < statement.size(); ++at) {
        if (statement[at] != '?') {
            numbered += statement[at];
            continue;
        }
        numbered += '$';
        const bool has_number = at + 1 < statement.size() && statement[at + 1] >= '1' && statement[at + 1] <= '9';
        if (!has_number) numbered += std::to_string(++count);
    }
    return numbered;
}

}  // namespace

class PostgresSql::Prepared final : public Statement {
public:
    Prepared(PostgresSql& sql, const char* statement) : sql_(sql), statement_(with_numbered_parameters(statement)) {}

    // A `Query` binds them in order.
    void bind_text(int /*parameter*/, std::string_view value) override {
        parameters_.emplace_back(to_postgres_text(value));
    }
    void bind_number(int /*parameter*/, std::int64_t value) override {
        parameters_.emplace_back(std::to_string(value));
    }
    void bind_null(int /*parameter*/) override { parameters_.emplace_back(); }
    void bind_real(int parameter, double value) override {
        if (std::isnan(value)) return bind_null(parameter);  // As SQLite does.
        parameters_.emplace_back(to_postgres_real(value));
    }

    void run() override {
        sql_.connection_.send(statement_.c_str(), parameters_);
        if (!sql_.is_in_transaction_) sql_.connection_.await();
    }

    bool next_row() override {
        if (row_ < 0) {
            sql_.connection_.send(statement_.c_str(), parameters_);
            rows_ = sql_.connection_.await();
        }
        return ++row_ < rows_.size();
    }

    bool is_null(int column) const override { return rows_.is_null(row_, column); }
    std::string text(int column) const override { return from_postgres_text(rows_.text(row_, column)); }
    std::int64_t number(int column) const override { return rows_.number(row_, column); }
    double real(int column) const override { return rows_.real(row_, column); }

    void reset() noexcept override {
        parameters_.clear();
        rows_ = {};
        row_ = -1;
    }

private:
    PostgresSql& sql_;
    std::string statement_;
    PostgresConnection::Parameters parameters_;
    PostgresRows rows_;
    int row_ = -1;
};

PostgresSql::PostgresSql(const PostgresUrl& url, std::string_view role, const PostgresConnection::Limits& limits)
    : connection_(url, role, limits) {
    // PostgreSQL gives up a little before this end would, so that the connection is kept and no orphan works on. And a
    // plan that is made while a table is small, or before the values are known, must still be good on a large one: so
    // rows are looked up by index, as in SQLite. A merge or hash join may read all of one side.
    connection_.execute_script(fmt::format(
        "SET statement_timeout = {}; SET enable_seqscan = off; SET enable_mergejoin = off; SET enable_hashjoin = off",
        (limits.answer * 4 / 5).count()));
}

void PostgresSql::in_transaction(const std::function<void()>& work) {
    in_plain_transaction([&] {
        connection_.send("SELECT FROM leadership FOR UPDATE");
        work();
        connection_.await();
    });
}

void PostgresSql::in_snapshot(const std::function<void()>& work) {
    within("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", [&] {
        work();
        connection_.send("COMMIT");
        connection_.await();
    });
}

void PostgresSql::in_plain_transaction(const std::function<void()>& work) {
    within("BEGIN", [&] {
        work();
        // PostgreSQL would answer the commit with a rollback, and no error.
        if (connection_.has_failed_transaction()) throw std::runtime_error("a statement of the transaction failed");
        try {
            connection_.send("COMMIT");
            connection_.await();
        } catch (const ConnectionLost& cause) {
            throw UnknownOutcome(fmt::format("the answer to a commit was lost: {}", cause.what()));
        }
    });
}

Statement& PostgresSql::prepared(const char* text) {
    auto& slot = statements_[text];
    if (!slot) slot = std::make_unique<Prepared>(*this, text);
    return *slot;
}

void PostgresSql::within(const char* begin, const std::function<void()>& work) {
    connection_.send(begin);
    is_in_transaction_ = true;
    try {
        work();
    } catch (...) {
        is_in_transaction_ = false;
        roll_back();
        throw;
    }
    is_in_transaction_ = false;
}

/// It has nothing to report: if the connection is lost, so is the transaction.
void PostgresSql::roll_back() noexcept {
    // What is still in the pipeline may fail, and the first try is then skipped.
    for (int tries = 0; tries < 2; ++tries) {
        try {
            connection_.execute("ROLLBACK");
            return;
        } catch (const std::exception&) {
            if (!connection_.is_alive()) return;
        }
    }
}

}  // namespace chess::server
