#pragma once

#include <filesystem>
#include <ostream>

#include "server/storage/sql/database.hpp"

// Putting a backup in the database's place. Failures throw `std::runtime_error`.
namespace chess::server {

/// Also names the players who were banned, and are not in the backup.
void restore(const Database& database, const std::filesystem::path& backup, std::ostream& out);

/// Names those players and changes nothing, so it works while the server runs.
void preview_restore(const Database& database, const std::filesystem::path& backup, std::ostream& out);

}  // namespace chess::server
