#include "server/app/commands/restore_command.hpp"

#include <fmt/format.h>

#include "server/service/club/act_author.hpp"
#include "server/storage/sql/sql_records.hpp"
#include "server/storage/sqlite/data_folder.hpp"

namespace chess::server {
namespace {

/// A line for each ban that is in force in the database and not in the backup. A damaged database is the usual reason
/// to restore, so that is only said.
std::string lines_on_lifted_bans(const Database& database, const std::filesystem::path& backup, std::string_view verb,
                                 WallTime now) {
    const Database::Bans kept = DataFolder::summarize("restore", backup, now).banned;
    std::string lines;
    try {
        for (const auto& [id, name] : database.bans(now)) {
            if (kept.contains(id)) continue;
            lines += fmt::format("This {} the ban of {} ({}).\n", verb, text::printable(name), text::printable(id));
        }
    } catch (const std::runtime_error& failure) {
        return fmt::format("Which bans this {} is unknown: {}\n", verb, text::printable(failure.what()));
    }
    return lines;
}

}  // namespace

void restore(const Database& database, const std::filesystem::path& backup, std::ostream& out) {
    const WallTime now = wall_time_now();
    const std::string lifted = lines_on_lifted_bans(database, backup, "lifts", now);
    const auto aside = database.restore(backup, [&](SqlRecords& restored) {
        ActAuthor::the_operator(now).record(restored.records(),
                                            "restored the backup " + text::printable(backup.filename().string()));
    });
    out << "Restored." << (aside ? " The database that was there is in " + aside->string() + "." : "") << '\n'
        << lifted;
}

void preview_restore(const Database& database, const std::filesystem::path& backup, std::ostream& out) {
    const std::string lifted = lines_on_lifted_bans(database, backup, "would lift", wall_time_now());
    out << (lifted.empty() ? "This would lift no ban.\n" : lifted);
}

}  // namespace chess::server
