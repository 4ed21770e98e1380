#include "server/app/operator_commands.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "server/app/argon2_hasher.hpp"
#include "server/storage/sqlite/data_folder.hpp"

namespace chess::server {
namespace {

PasswordHash hash_or_throw(const std::string& password) {
    const auto hash = argon2_hash(Password(password));
    if (!hash) throw std::runtime_error("there is not enough memory to hash a password");
    return *hash;
}

}  // namespace

OperatorCommands::OperatorCommands(const std::filesystem::path& data_dir, std::ostream& out)
    : sql_(DataFolder::open_beside_server(data_dir)), out_(out) {}

void OperatorCommands::list_players() {
    out_ << "ID\tKIND\tSINCE\tNAME\n";
    players_.for_each_player([this](const PlayerRecord& record, WallTime since) {
        out_ << fmt::format("{}\t{}{}\t{}\t{}\n", record.player.id.str(), record.player.account ? "account" : "guest",
                            record.banned ? ",banned" : "", date_text(since), text::printable(record.player.name));
    });
}

void OperatorCommands::create_account(const std::string& name) {
    const auto checked = checked_account_name(name);
    if (!checked) throw std::runtime_error(checked.error().message);
    const PlayerInfo player{.id = random_.player_id(), .name = *checked};
    const std::string password = random_.password();
    const PasswordHash hash = hash_or_throw(password);
    sql_.in_transaction([&] {
        if (const auto owner = players_.account_named(player.name))
            throw std::runtime_error("there is an account called " + owner->player.name + " already");
        players_.add_guest(player, wall_time_now());
        players_.make_account(player, hash);
        players_.note_operator_change(player.id);
    });
    out_ << fmt::format("Created {}. The password is {}\n", player.name, password);
}

void OperatorCommands::delete_account(const std::string& who) {
    out_ << fmt::format("Deleted {}. Its games stay.\n", amend(who, Among::accounts, [this](const PlayerId& player) {
                            players_.delete_account(player);
                        }));
}

void OperatorCommands::set_banned(const std::string& who, bool banned) {
    bool was_banned = false;
    const std::string name = amend(who, Among::everyone, [&](const PlayerId& player) {
        was_banned = players_.player(player).value_or(PlayerRecord()).banned;
        players_.set_banned(player, banned);
    });
    if (was_banned == banned) {
        out_ << fmt::format("{} {}.\n", name, banned ? "was banned already" : "was not banned");
    } else {
        out_ << fmt::format("{} {}.\n", banned ? "Banned" : "Unbanned", name);
    }
}

void OperatorCommands::set_organiser(const std::string& who, bool is_organiser) {
    const std::string name =
        amend(who, Among::accounts, [&](const PlayerId& player) { players_.set_organiser(player, is_organiser); });
    out_ << fmt::format("{} is {} organiser.\n", name, is_organiser ? "an" : "no");
}

void OperatorCommands::reset_password(const std::string& who) {
    const std::string password = random_.password();
    const PasswordHash hash = hash_or_throw(password);
    const std::string name = amend(who, Among::accounts, [&](const PlayerId& player) {
        players_.set_password(player, hash);
        players_.revoke_all(player, {});
    });
    out_ << fmt::format("Logged {} out everywhere. The password is {}\n", name, password);
}

std::string OperatorCommands::amend(const std::string& who, Among among,
                                    const std::function<void(const PlayerId&)>& work) {
    std::string name;
    sql_.in_transaction([&] {
        // Ids first, so that nobody can shelter a player by registering their id as a name.
        auto record = players_.player(PlayerId(who));
        if (!record) record = players_.account_named(who);
        if (!record || (among == Among::accounts && !record->player.account)) {
            throw std::runtime_error(fmt::format("there is no account {}{}; chess-server players lists them",
                                                 text::quoted(who),
                                                 among == Among::everyone ? ", and no guest with that id" : ""));
        }
        if (record->player.id.str() != who && text::folded(record->player.name) != text::folded(who)) {
            throw std::runtime_error(
                fmt::format("there is no account {}; did you mean {}?", text::quoted(who), record->player.name));
        }
        work(record->player.id);
        players_.note_operator_change(record->player.id);
        name = text::printable(record->player.name);
    });
    return name;
}

}  // namespace chess::server
