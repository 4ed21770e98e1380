#pragma once

#include <span>
#include <string_view>

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's.
class Database;
}

namespace chess::server {

/// Marks the file as a chess-server's, with "Chss" in its header. Where that changes nothing, SQLite still writes a
/// page.
inline constexpr const char* stamp_header = "PRAGMA application_id = 0x43687373";

/// The SQL that takes the schema from each version to the next; the first makes it from nothing. A schema's version
/// is the number of these that have been applied. Add to the end, and never change one that has been released.
std::span<const std::string_view> migrations();

/// Throws `std::runtime_error` with the cause if this is some other program's database, or one from a newer version.
/// Writes nothing.
int checked_version(SQLite::Database& database, std::span<const std::string_view> steps = migrations());

/// Applies the steps that are missing, all or none.
void migrate(SQLite::Database& database, std::span<const std::string_view> steps = migrations());

}  // namespace chess::server
