#include "server/app/commands/member_import.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/domain/club/csv.hpp"
#include "server/domain/minute_text.hpp"
#include "server/service/club/club_edits.hpp"

namespace chess::server {

MemberImport::MemberImport(const Database& database, std::optional<std::string> page)
    : sql_(database.open_for_command()), page_(std::move(page)) {}

void MemberImport::run(const MemberList& list, std::ostream& out, std::ostream& notes) {
    std::string table = csv_line({"name", "real_name", "invitation", "expires", "link", "status"});
    std::string summary;
    sql_->sql().in_transaction([&] {
        const std::vector<ImportStep> steps = plan_import(list.members, known_accounts());
        for (const ImportStep& step : steps) table += carry_out(step);
        const auto added = std::ranges::count(steps, std::optional<PlayerId>(), &ImportStep::existing);
        summary = fmt::format("{} new, {} there already", added, std::ssize(steps) - added);
        ActAuthor::the_operator(now_).record(sql_->records(), "imported members: " + summary);
    });
    out << table << std::flush;
    notes << "Imported members: " << summary << ".\n";
    if (!list.unread_columns.empty())
        notes << text::printable(fmt::format("Columns left out: {}.", fmt::join(list.unread_columns, ", "))) << '\n';
}

std::vector<KnownAccount> MemberImport::known_accounts() {
    const std::map<PlayerId, std::string> listed_names = sql_->members().listed_names();
    std::vector<KnownAccount> accounts;
    sql_->members().for_each_member([&](const PlayerRecord& record) {
        const auto listed = listed_names.find(record.player.id);
        accounts.push_back({record.player, record.real_name,
                            listed != listed_names.end() ? std::optional(listed->second) : std::nullopt});
    });
    return accounts;
}

PlayerId MemberImport::make_account(const ImportStep& step) {
    const PlayerInfo player{.id = random_.player_id(), .name = step.account_name};
    SqlPlayers& players = sql_->players();
    players.add_guest(player, now_);
    players.make_account(player, {});
    if (step.member.real_name != player.name) players.set_real_name(player.id, step.member.real_name);
    sql_->members().set_imported(player.id, step.member.name, step.member.rating);
    players.note_operator_change(player.id);
    return player.id;
}

std::string MemberImport::carry_out(const ImportStep& step) {
    const PlayerId id = step.existing ? *step.existing : make_account(step);
    const PlayerRecord member = sql_->players().player(id).value_or(PlayerRecord());
    const std::string real_name = member.real_name.value_or(step.member.real_name);
    if (!member.is_invited()) return csv_line({step.account_name, real_name, "", "", "", "has a password"});
    const auto invitation = invite_member(sql_->records(), member, random_.password(), page_, now_);
    return csv_line({step.account_name, real_name, invitation.code, minute_text(invitation.expires_at),
                     invitation.link.value_or(""), step.existing ? "invited again" : "new"});
}

}  // namespace chess::server
