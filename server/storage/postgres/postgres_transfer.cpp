#include "server/storage/postgres/postgres_transfer.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>

#include "common/base/text.hpp"
#include "server/storage/postgres/postgres_values.hpp"

namespace chess::server {
namespace {

using Table = PostgresTransfer::Table;
using Column = PostgresTransfer::Column;

constexpr int rows_at_a_time = 2000;

// Each leaves out the tables that are about the database itself, and hold nothing of the server's.
constexpr const char* postgres_columns = R"sql(
SELECT relname, attname, typname, pg_get_serial_sequence(pg_class.oid::regclass::text, attname)
FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    JOIN pg_attribute ON attrelid = pg_class.oid JOIN pg_type ON pg_type.oid = atttypid
WHERE nspname = current_schema() AND relkind = 'r' AND relname NOT IN ('schema_version', 'leadership')
    AND attnum > 0 AND NOT attisdropped
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
ORDER BY relname, attnum)sql";
constexpr const char* sqlite_columns = R"sql(
SELECT tables.name || '.' || columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
WHERE tables.type = 'table' AND tables.name != 'recent_moves' AND tables.name NOT GLOB 'sqlite_*')sql";

/// What `word` gives for each column and its place from 1, with commas between.
template <class Word>
std::string for_columns(const Table& table, Word word) {
    std::string list;
    for (int place = 0; const Column& column : table.columns) {
        if (++place > 1) list += ", ";
        list += word(column, place);
    }
    return list;
}

std::string column_names(const Table& table) {
    return for_columns(table, [](const Column& column, int /*place*/) { return column.name; });
}

void bind_from_postgres(SQLite::Statement& insert, const Table& table, const PostgresRows& rows, int row) {
    for (int place = 0; const Column& column : table.columns) {
        const int from = place++;
        if (rows.is_null(row, from)) {
            insert.bind(place);
        } else if (column.type == "text") {
            insert.bind(place, from_postgres_text(rows.text(row, from)));
        } else if (column.type == "float8") {
            insert.bind(place, rows.real(row, from));
        } else {
            insert.bind(place, rows.number(row, from));
        }
    }
}

void add_from_sqlite(PostgresArray& array, const Column& column, const SQLite::Column& value) {
    if (value.isNull()) return array.add_null();
    if (column.type == "text") return array.add_text(value.getString());
    if (column.type == "float8") return array.add_real(value.getDouble());
    array.add_number(value.getInt64());
}

}  // namespace

PostgresTransfer::PostgresTransfer(PostgresConnection& postgres) : postgres_(postgres) {
    const PostgresRows rows = postgres.execute(postgres_columns);
    for (int row = 0; row < rows.size(); ++row) {
        if (tables_.empty() || tables_.back().name != rows.text(row, 0))
            tables_.push_back({.name = std::string(rows.text(row, 0))});
        tables_.back().columns.push_back({.name = std::string(rows.text(row, 1)),
                                          .type = std::string(rows.text(row, 2)),
                                          .sequence = std::string(rows.text(row, 3))});
    }
}

void PostgresTransfer::hold_tables() {
    postgres_.execute(fmt::format("LOCK TABLE {} IN ACCESS SHARE MODE", table_names()));
}

bool PostgresTransfer::has_rows() {
    return std::ranges::any_of(tables_, [this](const Table& table) {
        return postgres_.execute(fmt::format("SELECT FROM \"{}\" LIMIT 1", table.name)).size() > 0;
    });
}

void PostgresTransfer::copy_to(SQLite::Database& sqlite) {
    check_same_tables(sqlite);
    for (const Table& table : tables_) copy_out(table, sqlite);
}

void PostgresTransfer::replace_from(SQLite::Database& sqlite) {
    check_same_tables(sqlite);
    postgres_.execute("TRUNCATE " + table_names());
    for (const Table& table : tables_) copy_in(table, sqlite);
    postgres_.execute("ANALYZE " + table_names());
}

void PostgresTransfer::check_same_tables(SQLite::Database& sqlite) const {
    std::set<std::string> here;
    for (const Table& table : tables_) {
        for (const Column& column : table.columns) here.insert(table.name + '.' + column.name);
    }
    std::set<std::string> there;
    for (SQLite::Statement row(sqlite, sqlite_columns); row.executeStep();) there.insert(row.getColumn(0).getString());
    std::vector<std::string> odd;
    std::ranges::set_symmetric_difference(here, there, std::back_inserter(odd));
    if (odd.empty()) return;
    throw std::runtime_error(fmt::format("only {} has the column {}, which would be lost",
                                         here.contains(odd.front()) ? "PostgreSQL" : "the backup",
                                         text::quoted(odd.front())));
}

void PostgresTransfer::copy_out(const Table& table, SQLite::Database& sqlite) {
    const std::string marks = for_columns(table, [](const Column& /*column*/, int /*place*/) { return "?"; });
    SQLite::Statement insert(sqlite,
                             fmt::format("INSERT INTO {} ({}) VALUES ({})", table.name, column_names(table), marks));
    // A key is a table's first columns, and SQLite fills a table fastest in its order.
    postgres_.execute(fmt::format("DECLARE copied NO SCROLL CURSOR FOR SELECT {} FROM {} ORDER BY 1, 2",
                                  column_names(table), table.name));
    for (int count = rows_at_a_time; count == rows_at_a_time;) {
        const PostgresRows rows = postgres_.execute(fmt::format("FETCH {} FROM copied", rows_at_a_time));
        count = rows.size();
        for (int row = 0; row < count; ++row) {
            bind_from_postgres(insert, table, rows, row);
            insert.exec();
            insert.reset();
        }
    }
    postgres_.execute("CLOSE copied");

    // Where SQLite is to use no number twice, it must know of those whose rows are gone.
    const std::string& sequence = table.columns.front().sequence;
    const auto is_counted =
        fmt::format("SELECT sql LIKE '%AUTOINCREMENT%' FROM sqlite_master WHERE name = '{}'", table.name);
    if (sequence.empty() || sqlite.execAndGet(is_counted).getInt() == 0) return;
    const auto last = postgres_.execute("SELECT last_value - (NOT is_called)::int FROM " + sequence).number(0, 0);
    if (last == 0) return;
    sqlite.exec(
        fmt::format("DELETE FROM sqlite_sequence WHERE name = '{0}'; INSERT INTO sqlite_sequence VALUES ('{0}', {1})",
                    table.name, last));
}

void PostgresTransfer::copy_in(const Table& table, SQLite::Database& sqlite) {
    const std::string insert = fmt::format("INSERT INTO {} ({}) SELECT * FROM unnest({})", table.name,
                                           column_names(table), for_columns(table, [](const Column& column, int place) {
                                               return fmt::format("${}::{}[]", place, column.type);
                                           }));
    SQLite::Statement row(sqlite, fmt::format("SELECT {} FROM {}", column_names(table), table.name));
    for (int count = rows_at_a_time; count == rows_at_a_time;) {
        std::vector<PostgresArray> arrays(table.columns.size());
        for (count = 0; count < rows_at_a_time && row.executeStep(); ++count) {
            for (std::size_t i = 0; i < arrays.size(); ++i)
                add_from_sqlite(arrays[i], table.columns[i], row.getColumn(static_cast<int>(i)));
        }
        PostgresConnection::Parameters parameters;
        for (PostgresArray& array : arrays) parameters.emplace_back(array.take());
        if (count > 0) postgres_.execute(insert, parameters);
    }

    const Column& key = table.columns.front();
    if (key.sequence.empty()) return;
    const auto highest = fmt::format(
        "SELECT max(coalesce((SELECT max({0}) FROM {1}), 0), coalesce((SELECT seq FROM sqlite_sequence WHERE name = "
        "'{1}'), 0))",
        key.name, table.name);
    // Unlike setval, this is undone if the restore fails.
    postgres_.execute(
        fmt::format("ALTER SEQUENCE {} RESTART WITH {}", key.sequence, sqlite.execAndGet(highest).getInt64() + 1));
}

std::string PostgresTransfer::table_names() const {
    std::string names;
    for (const Table& table : tables_) names += fmt::format("{}\"{}\"", names.empty() ? "" : ", ", table.name);
    return names;
}

}  // namespace chess::server
