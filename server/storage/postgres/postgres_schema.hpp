#pragma once

#include <cstdint>

#include "server/storage/postgres/postgres_connection.hpp"

// The schema in PostgreSQL. Beside SQLite's tables it has `leadership`, whose one row holds the `epoch`. A new leader
// raises that with a plain `UPDATE`, which waits for any write under way. Every write but an import of puzzles
// locks the row first.
namespace chess::server {

/// The key of the advisory lock that the leader's session holds. A restore holds it too.
inline constexpr std::int64_t lead_lock_key = 0x4368'7373'0000'0001;

/// It is the number of SQLite's latest format.
int latest_postgres_version();

/// The schema's version, and 0 if there is none yet. Throws `std::runtime_error` with the cause if the database is not
/// in UTF-8, is some other program's, or is from a newer version. Writes nothing.
int checked_version(PostgresConnection& connection);

/// Applies the steps that are missing, all or none, under a lock of its own. Throws as `checked_version` does. Only
/// whoever holds the lead may call it, since an older server cannot use what it leaves.
void migrate(PostgresConnection& connection);

}  // namespace chess::server
