#include "server/app/commands/operator_commands.hpp"

#include <fmt/format.h>

#include "server/app/argon2_hasher.hpp"
#include "server/service/accounts/api_token_edits.hpp"
#include "server/service/club/club_edits.hpp"

namespace chess::server {
namespace {

PasswordHash hash_or_throw(const std::string& password) {
    const auto hash = argon2_hash(Password(password));
    if (!hash) throw std::runtime_error("there is not enough memory to hash a password");
    return *hash;
}

}  // namespace

PlayerRecord find_player(PlayerRepository& players, const std::string& who, PlayerKinds kinds) {
    // Ids first, so that nobody can shelter a player by registering their id as a name.
    auto record = players.player(PlayerId(who));
    if (!record) record = players.account_named(who);
    if (!record || (kinds == PlayerKinds::accounts && !record->player.account)) {
        throw std::runtime_error(fmt::format("there is no account {}{}; chess-server players lists them",
                                             text::quoted(who),
                                             kinds == PlayerKinds::everyone ? ", and no guest with that id" : ""));
    }
    if (record->player.id.str() != who && !is_same_name(record->player.name, who)) {
        throw std::runtime_error(
            fmt::format("there is no account {}; did you mean {}?", text::quoted(who), record->player.name));
    }
    return *record;
}

OperatorCommands::OperatorCommands(const Database& database, std::ostream& out)
    : sql_(database.open_for_command()), out_(out) {}

void OperatorCommands::list_players() {
    out_ << "ID\tKIND\tSINCE\tNAME\n";
    players_.for_each_player([this](const PlayerRecord& record, WallTime since) {
        std::string kind = record.player.account ? "account" : "guest";
        if (record.player.bot) kind += ",bot";
        if (record.organiser) kind += ",organiser";
        if (record.is_invited()) kind += ",invited";
        if (record.banned && record.ban.holds_at(now_)) kind += ",banned";
        out_ << fmt::format("{}\t{}\t{}\t{}\n", record.player.id.str(), kind, date_text(since),
                            text::printable(record.player.name));
    });
}

void OperatorCommands::create_account(const std::string& name) {
    const auto checked = checked_account_name(name);
    if (!checked) throw std::runtime_error(checked.error().message);
    const PlayerInfo player{.id = random_.player_id(), .name = *checked};
    const std::string password = random_.password();
    const PasswordHash hash = hash_or_throw(password);
    sql_->sql().in_transaction([&] {
        if (const auto owner = players_.account_named(player.name))
            throw std::runtime_error("there is an account called " + owner->player.name + " already");
        players_.add_guest(player, now_);
        players_.make_account(player, hash);
        players_.note_operator_change(player.id);
        ActAuthor::the_operator(now_).record(sql_->records(), "created the account " + player.name);
    });
    out_ << fmt::format("Created {}. The password is {}\n", player.name, password);
}

void OperatorCommands::delete_account(const std::string& who) {
    amend(who, PlayerKinds::accounts, [this](const PlayerRecord& record) -> Amendment {
        const std::string& name = record.player.name;
        players_.delete_account(record.player.id);
        return {fmt::format("Deleted {}. Its games stay.", name), "deleted the account " + name};
    });
}

void OperatorCommands::ban(const std::string& who, const std::string& reason,
                           std::optional<std::chrono::hours> length) {
    const Sanction wanted{SanctionKind::ban, reason, length ? std::optional<WallTime>(now_ + *length) : std::nullopt};
    amend(who, PlayerKinds::everyone, [&](const PlayerRecord& record) -> Amendment {
        const std::string& name = record.player.name;
        if (record.banned && !record.ban.until && !length && reason.empty()) return {name + " was banned already."};
        sql_->records().sanctions.impose(record.player.id, wanted);
        return {fmt::format("Banned {}{}{}", name, wanted.terms(), reason.empty() ? "." : ""), wanted.imposed_on(name)};
    });
}

void OperatorCommands::unban(const std::string& who) {
    amend(who, PlayerKinds::everyone, [this](const PlayerRecord& record) -> Amendment {
        const std::string& name = record.player.name;
        if (!record.banned) return {name + " was not banned."};
        sql_->records().sanctions.lift(record.player.id, SanctionKind::ban);
        return {fmt::format("Unbanned {}.", name), lifting_of(SanctionKind::ban, name)};
    });
}

void OperatorCommands::set_organiser(const std::string& who, bool is_organiser) {
    amend(who, PlayerKinds::accounts, [&](const PlayerRecord& record) -> Amendment {
        const std::string& name = record.player.name;
        if (record.organiser == is_organiser)
            return {name + (is_organiser ? " was an organiser already." : " was not an organiser.")};
        players_.set_organiser(record.player.id, is_organiser);
        if (is_organiser) return {name + " is an organiser.", fmt::format("made {} an organiser", name)};
        return {name + " is no longer an organiser.", "took the organiser's role from " + name};
    });
}

void OperatorCommands::reset_password(const std::string& who) {
    const std::string password = random_.password();
    const PasswordHash hash = hash_or_throw(password);
    amend(who, PlayerKinds::accounts, [&](const PlayerRecord& record) -> Amendment {
        const std::string& name = record.player.name;
        players_.set_password(record.player.id, hash);
        players_.revoke_all(record.player.id, {});
        sql_->records().api_tokens.revoke_all(record.player.id);
        return {fmt::format("Logged {} out everywhere. The password is {}", name, password),
                "reset the password of " + name};
    });
}

void OperatorCommands::create_token(const std::string& who, TokenOptions options) {
    if (options.makes_account) {
        create_account(who);
    } else if (!players_.account_named(who) && !players_.player(PlayerId(who))) {
        throw std::runtime_error(fmt::format(
            "there is no account {}; add --new to create it, or see chess-server players", text::quoted(who)));
    }
    constexpr auto all_scopes = values_of(proto::Scope{});
    const proto::CreateApiToken wish{"From the operator", {all_scopes.begin(), all_scopes.end()}};
    amend(who, PlayerKinds::accounts, [&](const PlayerRecord& record) -> Amendment {
        const std::string& name = record.player.name;
        const auto made = add_api_token(sql_->records(), record.player.id, wish, random_.token(), now_);
        if (!made) throw std::runtime_error(made.error().message + " reset-password revokes them all.");
        const bool is_new_bot = options.makes_bot && !record.player.bot;
        if (is_new_bot) players_.make_bot(record.player.id);
        return {
            fmt::format("{}{}This API token of {} is shown only once:\n{}", is_new_bot ? name + " is a bot now. " : "",
                        record.banned ? name + " is banned, and no token works until that ends. " : "", name,
                        made->token.str()),
            fmt::format("created API token {} for {}{}", made->api_token.fingerprint, name,
                        is_new_bot ? ", and made the account a bot" : "")};
    });
}

void OperatorCommands::set_message_of_the_day(const std::string& message) {
    sql_->sql().in_transaction(
        [&] { change_message_of_the_day(sql_->records(), ActAuthor::the_operator(now_), message); });
    out_ << (message.empty() ? "Removed" : "Set") << " the message of the day.\n";
}

void OperatorCommands::print_message_of_the_day() {
    if (const std::string message = sql_->records().notices.message_of_the_day(); !message.empty())
        out_ << text::printable(message) << '\n';
}

void OperatorCommands::amend(const std::string& who, PlayerKinds kinds,
                             const std::function<Amendment(const PlayerRecord&)>& work) {
    Amendment amendment;
    sql_->sql().in_transaction([&] {
        sql_->records().sanctions.lift_lapsed(now_);  // No server may have been running to do it.
        PlayerRecord record = find_player(players_, who, kinds);
        record.player.name = text::printable(record.player.name);
        amendment = work(record);
        if (amendment.act.empty()) return;
        players_.note_operator_change(record.player.id);
        ActAuthor::the_operator(now_).record(sql_->records(), amendment.act);
    });
    out_ << amendment.answer << '\n';
}

}  // namespace chess::server
