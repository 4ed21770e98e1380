#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>

#include "common/base/time.hpp"
#include "server/storage/sqlite/schema.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's.
class Statement;
}

namespace chess::server {

/// A commit failed at a point where it may be in the journal whole, and so come back after a restart.
class UnknownOutcome : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One use of a prepared statement. However that ends, the statement is left ready and holds no lock.
class Query {
public:
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query();

    void run();
    bool next_row();

    bool is_null(int column) const;
    std::string text(int column) const;
    std::int64_t number(int column) const;
    int integer(int column) const { return static_cast<int>(number(column)); }
    double real(int column) const;
    WallTime time(int column) const { return WallTime(Millis(number(column))); }

private:
    friend class Sql;

    template <class... Values>
    explicit Query(SQLite::Statement& statement, const Values&... values) : statement_(statement) {
        (bind(values), ...);
    }

    void bind(std::string_view value);
    void bind(std::int64_t value);
    void bind(double value);
    void bind(int value) { bind(std::int64_t{value}); }
    void bind(WallTime value) { bind(std::int64_t{value.time_since_epoch().count()}); }

    void bind_null();

    template <class Value>
    void bind(const std::optional<Value>& value) {
        if (!value) return bind_null();
        bind(*value);
    }

    template <class Labelled>
    auto bind(const Labelled& label) -> decltype(void(label.str())) {
        bind(std::string_view(label.str()));
    }

    SQLite::Statement& statement_;
    int bound_ = 0;
};

/// A database and its prepared statements. Every call blocks, throws if SQLite fails, and is for one thread at a time.
class Sql {
public:
    /// Text that is fixed when the program is built, so that no user's text can ever be part of a statement.
    struct Literal {
        // NOLINTNEXTLINE(google-explicit-constructor): a string literal is one.
        consteval Literal(const char* literal) : text(literal) {}
        const char* text;
    };

    explicit Sql(std::unique_ptr<SQLite::Database> database);
    Sql(const Sql&) = delete;
    Sql& operator=(const Sql&) = delete;
    ~Sql();

    template <class... Values>
    [[nodiscard]] Query query(Literal statement, const Values&... values) {
        return Query(prepared(statement), values...);
    }

    template <class... Values>
    void run(Literal statement, const Values&... values) {
        query(statement, values...).run();
    }

    /// All of the work is stored, or none. If it throws `UnknownOutcome`, nobody can tell which.
    void in_transaction(const std::function<void()>& work);

    /// All that the work reads is from one moment.
    void in_snapshot(const std::function<void()>& work);

    /// False after a failure for which SQLite has rolled the whole transaction back.
    bool is_in_transaction() const;

    /// After each commit, the hook gets the journal's length in pages. Folding it into the file is then up to the hook.
    void after_commit(std::function<void(int pages)> hook);
    void fold_journal();

private:
    SQLite::Statement& prepared(Literal statement);

    std::function<void(int)> after_commit_;
    std::unique_ptr<SQLite::Database> database_;
    std::map<const char*, std::unique_ptr<SQLite::Statement>> statements_;
};

}  // namespace chess::server
