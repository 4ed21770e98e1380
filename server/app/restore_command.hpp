#pragma once

#include <filesystem>
#include <ostream>

// Putting a backup in the database's place. Failures throw `std::runtime_error`.
namespace chess::server {

/// Also names the players who were banned, and are not in the backup.
void restore(const std::filesystem::path& data_dir, const std::filesystem::path& backup, std::ostream& out);

/// Names those players and changes nothing, so it works while the server runs.
void preview_restore(const std::filesystem::path& data_dir, const std::filesystem::path& backup, std::ostream& out);

}  // namespace chess::server
