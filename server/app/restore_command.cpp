#include "server/app/restore_command.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "server/service/club/act_author.hpp"
#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/sqlite_records.hpp"

namespace chess::server {
namespace {

/// A line for each ban that is in force in the folder's database and not in the backup. A damaged database is the usual
/// reason to restore, so that is only said.
std::string lines_on_lifted_bans(const std::filesystem::path& data_dir, const DataFolder::Summary& backup,
                                 std::string_view verb, WallTime now) {
    const std::filesystem::path database = DataFolder::database_in(data_dir);
    if (!std::filesystem::exists(database)) return "";
    std::string lines;
    try {
        for (const auto& [id, name] : DataFolder::summarize("read", database, now).banned) {
            if (backup.banned.contains(id)) continue;
            lines += fmt::format("This {} the ban of {} ({}).\n", verb, text::printable(name), text::printable(id));
        }
    } catch (const std::runtime_error& failure) {
        return fmt::format("Which bans this {} is unknown: {}\n", verb, text::printable(failure.what()));
    }
    return lines;
}

}  // namespace

void restore(const std::filesystem::path& data_dir, const std::filesystem::path& backup, std::ostream& out) {
    const WallTime now = wall_time_now();
    const DataFolder folder(data_dir);
    const DataFolder::Summary summary = DataFolder::summarize("restore", backup, now);
    const std::string lifted = lines_on_lifted_bans(data_dir, summary, "lifts", now);
    const auto aside = folder.restore(backup);
    out << "Restored." << (aside ? " The database that was there is in " + aside->string() + "." : "") << '\n'
        << lifted;
    // Writing would migrate an older one, which may be meant for an older server.
    if (!summary.has_latest_format) return;
    SqliteRecords restored(folder.open_database());
    ActAuthor::the_operator(now).record(restored.records(),
                                        "restored the backup " + text::printable(backup.filename().string()));
}

void preview_restore(const std::filesystem::path& data_dir, const std::filesystem::path& backup, std::ostream& out) {
    const WallTime now = wall_time_now();
    const std::string lifted =
        lines_on_lifted_bans(data_dir, DataFolder::summarize("restore", backup, now), "would lift", now);
    out << (lifted.empty() ? "This would lift no ban.\n" : lifted);
}

}  // namespace chess::server
