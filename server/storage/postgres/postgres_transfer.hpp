#pragma once

#include <string>
#include <vector>

#include "server/storage/postgres/postgres_connection.hpp"
#include "server/storage/sqlite/schema.hpp"

namespace chess::server {

/// Copies all of a server's data between PostgreSQL and a SQLite database of the same version, a part of a table at a
/// time. The tables and columns come from the two catalogues, and it throws if those differ, so none can be forgotten.
/// The caller has a transaction open on whichever side needs one.
class PostgresTransfer {
public:
    explicit PostgresTransfer(PostgresConnection& postgres);

    /// Keeps a restore from emptying the tables until the transaction ends. A snapshot would not hide that.
    void hold_tables();
    bool has_rows();

    /// Into one that is empty.
    void copy_to(SQLite::Database& sqlite);

    /// In place of all that PostgreSQL has. No move may be left in `recent_moves`.
    void replace_from(SQLite::Database& sqlite);

    struct Column {
        std::string name;
        std::string type;      ///< PostgreSQL's: text, int8 or float8.
        std::string sequence;  ///< That counts it, if any.
    };

    struct Table {
        std::string name;
        std::vector<Column> columns;
    };

private:
    void check_same_tables(SQLite::Database& sqlite) const;
    void copy_out(const Table& table, SQLite::Database& sqlite);
    void copy_in(const Table& table, SQLite::Database& sqlite);
    std::string table_names() const;

    PostgresConnection& postgres_;
    std::vector<Table> tables_;
};

}  // namespace chess::server
