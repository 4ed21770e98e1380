#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/time.hpp"

namespace chess::server {

/// A commit failed at a point where it may have been stored whole.
class UnknownOutcome : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A prepared statement, as a database's adapter has it. Parameters count from 1, and columns from 0.
class Statement {
public:
    virtual ~Statement() = default;

    virtual void bind_text(int parameter, std::string_view value) = 0;
    virtual void bind_number(int parameter, std::int64_t value) = 0;
    virtual void bind_real(int parameter, double value) = 0;
    virtual void bind_null(int parameter) = 0;

    virtual void run() = 0;
    virtual bool next_row() = 0;

    /// A null reads as empty, or as zero.
    virtual bool is_null(int column) const = 0;
    virtual std::string text(int column) const = 0;
    virtual std::int64_t number(int column) const = 0;
    virtual double real(int column) const = 0;

    /// Makes it ready for another use.
    virtual void reset() noexcept = 0;
};

/// One use of a prepared statement. However that ends, the statement is left ready and holds no lock.
class Query {
public:
    template <class... Values>
    explicit Query(Statement& statement, const Values&... values) : statement_(statement) {
        add(values...);
    }
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query() { statement_.reset(); }

    /// The values of the next parameters.
    template <class... Values>
    void add(const Values&... values) {
        (bind(values), ...);
    }

    void run() { statement_.run(); }
    bool next_row() { return statement_.next_row(); }

    bool is_null(int column) const { return statement_.is_null(column); }
    std::string text(int column) const { return statement_.text(column); }
    std::int64_t number(int column) const { return statement_.number(column); }
    int integer(int column) const { return static_cast<int>(number(column)); }
    double real(int column) const { return statement_.real(column); }
    WallTime time(int column) const { return WallTime(Millis(number(column))); }

private:
    void bind(std::string_view value) { statement_.bind_text(++bound_, value); }
    void bind(std::int64_t value) { statement_.bind_number(++bound_, value); }
    void bind(double value) { statement_.bind_real(++bound_, value); }
    void bind(int value) { bind(std::int64_t{value}); }
    void bind(WallTime value) { bind(std::int64_t{value.time_since_epoch().count()}); }

    template <class Value>
    void bind(const std::optional<Value>& value) {
        if (!value) return statement_.bind_null(++bound_);
        bind(*value);
    }

    template <class Labelled>
    auto bind(const Labelled& label) -> decltype(void(label.str())) {
        bind(std::string_view(label.str()));
    }

    Statement& statement_;
    int bound_ = 0;
};

/// A connection to a database. Every call blocks, throws `std::runtime_error` if the database fails, and is for one
/// thread at a time.
///
/// The repositories write what both SQLite and PostgreSQL take. Parameters are `?` or `?1`. A flag is a number, so it
/// is compared with 0. A row is replaced with `ON CONFLICT`, and a new row's number comes from `RETURNING`. An `OFFSET`
/// has a `LIMIT` that nothing reaches. Any order that shows is spelt out, down to the ties; text is ordered by its
/// bytes.
class Sql {
public:
    /// Text that is fixed when the program is built, so that no user's text can ever be part of a statement.
    struct Literal {
        // NOLINTNEXTLINE(google-explicit-constructor): a string literal is one.
        consteval Literal(const char* literal) : text(literal) {}
        const char* text;
    };

    /// A statement in which one part is repeated, with commas between.
    struct List {
        Literal head;
        Literal item;
        Literal tail;
    };

    virtual ~Sql() = default;

    template <class... Values>
    [[nodiscard]] Query query(Literal statement, const Values&... values) {
        return Query(prepared(statement.text), values...);
    }

    /// Within a transaction, a failure may show only at the next query or at the end.
    template <class... Values>
    void run(Literal statement, const Values&... values) {
        query(statement, values...).run();
    }

    /// Covers the items with a few long statements, where one for each would cost as many round trips. For each
    /// statement it calls `add(query, item)` for its items, and then `use(query)`.
    template <class Item, class Add, class Use>
    void for_list(const List& list, const std::vector<Item>& items, Add add, Use use) {
        for (std::span<const Item> rest(items); !rest.empty();) {
            const std::size_t count = std::bit_floor(std::min(rest.size(), longest_list));
            Query part(prepared(text_of(list, count)));
            for (const Item& item : rest.first(count)) add(part, item);
            use(part);
            rest = rest.subspan(count);
        }
    }

    /// All of the work is stored, or none, and no other connection writes meanwhile. If it throws `UnknownOutcome`,
    /// nobody can tell which.
    virtual void in_transaction(const std::function<void()>& work) = 0;

    /// All that the work reads is from one moment.
    virtual void in_snapshot(const std::function<void()>& work) = 0;

private:
    static constexpr std::size_t longest_list = 128;

    /// The text stays at its address for as long as the connection lives.
    virtual Statement& prepared(const char* text) = 0;
    const char* text_of(const List& list, std::size_t count);

    std::map<std::pair<const char*, std::size_t>, std::string> lists_;
};

}  // namespace chess::server
