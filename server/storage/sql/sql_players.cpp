#include "server/storage/sql/sql_players.hpp"

#include "server/storage/sql/people_view.hpp"
#include "server/storage/sql/sql_training.hpp"

namespace chess::server {

std::optional<PlayerRecord> SqlPlayers::player(const PlayerId& id) {
    return first_record(sql_.query("SELECT * FROM people WHERE id = ?", id));
}

std::optional<PlayerRecord> SqlPlayers::holder_of(const TokenHash& token) {
    return first_record(
        sql_.query("SELECT * FROM people WHERE id = (SELECT player FROM tokens WHERE hash = ?)", token));
}

std::optional<PlayerRecord> SqlPlayers::account_named(std::string_view name) {
    std::optional<PlayerRecord> look_alike;
    Query row = sql_.query(
        "SELECT people.* FROM accounts JOIN people ON id = player WHERE name_key = ? ORDER BY player", key_of(name));
    while (row.next_row()) {
        PlayerRecord record = record_at(row);
        if (is_same_name(record.player.name, name)) return record;
        if (!look_alike) look_alike = std::move(record);
    }
    return look_alike;
}

void SqlPlayers::add_guest(const PlayerInfo& player, WallTime now) {
    sql_.run("INSERT INTO players (id, name, created_at) VALUES (?, ?, ?)", player.id, player.name, now);
}

void SqlPlayers::make_account(const PlayerInfo& player, const PasswordHash& password) {
    sql_.run("INSERT INTO accounts (player, name_key, sort_key, password) VALUES (?, ?, ?, ?)", player.id,
             key_of(player.name), sort_key_of(player.name), password);
    sql_.run("UPDATE players SET name = ? WHERE id = ?", player.name, player.id);
}

void SqlPlayers::set_password(const PlayerId& player, const PasswordHash& password) {
    sql_.run("UPDATE accounts SET password = ? WHERE player = ?", password, player);
    sql_.run("DELETE FROM invitations WHERE player = ?", player);
}

void SqlPlayers::set_organiser(const PlayerId& account, bool is_organiser) {
    sql_.run("UPDATE accounts SET organiser = ? WHERE player = ?", int{is_organiser}, account);
}

void SqlPlayers::make_bot(const PlayerId& account) {
    sql_.run("UPDATE accounts SET bot = 1 WHERE player = ?", account);
}

void SqlPlayers::set_real_name(const PlayerId& account, const std::optional<std::string>& real_name) {
    sql_.run("UPDATE accounts SET real_name = ? WHERE player = ?", real_name, account);
}

void SqlPlayers::add_token(const PlayerId& player, const TokenHash& token, WallTime now) {
    sql_.run(
        "DELETE FROM tokens WHERE hash IN "
        "(SELECT hash FROM tokens WHERE player = ? ORDER BY created_at DESC, hash DESC LIMIT 1000000 OFFSET ?)",
        player, most_tokens - 1);
    sql_.run(
        "INSERT INTO tokens (hash, player, created_at) VALUES (?, ?, ?) "
        "ON CONFLICT (hash) DO UPDATE SET player = excluded.player, created_at = excluded.created_at",
        token, player, now);
}

std::set<TokenHash> SqlPlayers::tokens_of(const PlayerId& player) {
    std::set<TokenHash> tokens;
    for (Query row = sql_.query("SELECT hash FROM tokens WHERE player = ?", player); row.next_row();)
        tokens.emplace(row.text(0));
    return tokens;
}

void SqlPlayers::revoke(const TokenHash& token) {
    sql_.run("DELETE FROM tokens WHERE hash = ?", token);
}

void SqlPlayers::revoke_all(const PlayerId& player, const TokenHash& except) {
    sql_.run("DELETE FROM tokens WHERE player = ? AND hash != ?", player, except);
}

std::string SqlPlayers::settings_of(const PlayerId& player) {
    Query row = sql_.query("SELECT text FROM settings WHERE player = ?", player);
    return row.next_row() ? row.text(0) : "";
}

void SqlPlayers::set_settings(const PlayerId& player, const std::string& settings) {
    if (settings.empty()) {
        sql_.run("DELETE FROM settings WHERE player = ?", player);
    } else {
        sql_.run(
            "INSERT INTO settings (player, text) VALUES (?, ?) ON CONFLICT (player) DO UPDATE SET text = excluded.text",
            player, settings);
    }
}

std::int64_t SqlPlayers::count_guests() {
    Query row = sql_.query("SELECT (SELECT count(*) FROM players) - (SELECT count(*) FROM accounts)");
    row.next_row();
    return row.number(0);
}

void SqlPlayers::set_last_seen(const PlayerId& guest, WallTime at) {
    sql_.run(
        "UPDATE tokens SET created_at = ?2 WHERE player = ?1 "
        "AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = ?1)",
        guest, at);
}

std::vector<IdleGuest> SqlPlayers::idle_guests(std::int64_t most) {
    // A token from the first two formats has no time.
    Query row = sql_.query(
        "SELECT id, CASE WHEN tokens.created_at > players.created_at THEN tokens.created_at ELSE players.created_at "
        "END "
        "AS seen FROM players JOIN tokens ON player = id "
        "WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE player = id) AND banned = 0 "
        "AND NOT EXISTS (SELECT 1 FROM results WHERE player = id) ORDER BY seen, id LIMIT ?",
        most);
    std::vector<IdleGuest> guests;
    while (row.next_row()) guests.push_back({.id = PlayerId(row.text(0)), .last_seen = row.time(1)});
    return guests;
}

bool SqlPlayers::drop_if_still_idle(const IdleGuest& guest) {
    const bool stays =
        sql_.query(
                "SELECT 1 FROM accounts WHERE player = ?1 UNION ALL SELECT 1 FROM results WHERE player = ?1 "
                "UNION ALL SELECT 1 FROM tokens WHERE player = ?1 AND created_at > ?2 "
                "UNION ALL SELECT 1 FROM players WHERE id = ?1 AND banned != 0",
                guest.id, guest.last_seen)
            .next_row();
    if (stays) return false;
    drop_belongings(guest.id);
    sql_.run("DELETE FROM sanctions WHERE player = ?", guest.id);
    sql_.run("DELETE FROM players WHERE id = ?", guest.id);
    return true;
}

PlayerRepository::OperatorChanges SqlPlayers::operator_changes_after(std::int64_t number) {
    OperatorChanges amendments{.latest = number};
    for (Query row =
             sql_.query("SELECT number, player FROM amendments WHERE number > ? ORDER BY number LIMIT 100", number);
         row.next_row();) {
        amendments.latest = row.number(0);
        amendments.players.emplace_back(row.text(1));
    }
    return amendments;
}

void SqlPlayers::for_each_player(const std::function<void(const PlayerRecord&, WallTime since)>& visit) {
    for (Query row = sql_.query("SELECT * FROM people ORDER BY password IS NULL, created_at, id"); row.next_row();)
        visit(record_at(row), row.time(4));
}

void SqlPlayers::set_banned(const PlayerId& player, bool banned) {
    sql_.run("UPDATE players SET banned = ? WHERE id = ?", banned ? 1 : 0, player);
}

void SqlPlayers::delete_account(const PlayerId& player) {
    drop_belongings(player);
    sql_.run("DELETE FROM invitations WHERE player = ?", player);
    sql_.run("DELETE FROM api_tokens WHERE player = ?", player);
    sql_.run("DELETE FROM ratings WHERE player = ?", player);
    sql_.run("DELETE FROM accounts WHERE player = ?", player);
    sql_.run("UPDATE players SET name = '(deleted)' WHERE id = ?", player);
}

void SqlPlayers::note_operator_change(const PlayerId& player) {
    sql_.run("INSERT INTO amendments (player) VALUES (?)", player);
}

void SqlPlayers::drop_belongings(const PlayerId& player) {
    revoke_all(player, {});
    set_settings(player, "");
    sql_.run("DELETE FROM blocks WHERE who = ?1 OR whom = ?1", player);
    SqlTraining(sql_).drop_all_of(player);
}

}  // namespace chess::server
