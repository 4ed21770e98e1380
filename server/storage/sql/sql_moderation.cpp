#include "server/storage/sql/sql_moderation.hpp"

#include <limits>

#include "server/storage/sql/people_view.hpp"

namespace chess::server {

bool SqlBlocks::has_blocked(const PlayerId& who, const PlayerId& whom) {
    return sql_.query("SELECT 1 FROM blocks WHERE who = ? AND whom = ?", who, whom).next_row();
}

std::vector<PlayerInfo> SqlBlocks::blocked_by(const PlayerId& who) {
    std::vector<PlayerInfo> players;
    Query row = sql_.query("SELECT people.* FROM blocks JOIN people ON id = whom WHERE who = ? ORDER BY whom", who);
    while (row.next_row()) players.push_back(record_at(row).player);
    return players;
}

void SqlBlocks::add(const PlayerId& who, const PlayerId& whom) {
    sql_.run("INSERT INTO blocks (who, whom) VALUES (?, ?) ON CONFLICT DO NOTHING", who, whom);
}

void SqlBlocks::remove(const PlayerId& who, const PlayerId& whom) {
    sql_.run("DELETE FROM blocks WHERE who = ? AND whom = ?", who, whom);
}

void SqlSanctions::impose(const PlayerId& player, const Sanction& sanction) {
    sql_.run(
        "INSERT INTO sanctions (player, kind, reason, until) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (player, kind) DO UPDATE SET reason = excluded.reason, until = excluded.until",
        player, name_of(sanction.kind), sanction.reason, sanction.until);
    if (sanction.kind == SanctionKind::ban) sql_.run("UPDATE players SET banned = 1 WHERE id = ?", player);
}

void SqlSanctions::lift(const PlayerId& player, SanctionKind kind) {
    sql_.run("DELETE FROM sanctions WHERE player = ? AND kind = ?", player, name_of(kind));
    if (kind == SanctionKind::ban) sql_.run("UPDATE players SET banned = 0 WHERE id = ?", player);
}

std::optional<WallTime> SqlSanctions::next_end() {
    Query row = sql_.query("SELECT until FROM sanctions WHERE until IS NOT NULL ORDER BY until LIMIT 1");
    return row.next_row() ? std::optional(row.time(0)) : std::nullopt;
}

void SqlSanctions::lift_lapsed(WallTime now) {
    sql_.run("UPDATE players SET banned = 0 WHERE id IN (SELECT player FROM sanctions WHERE kind = ? AND until <= ?)",
             name_of(SanctionKind::ban), now);
    sql_.run("DELETE FROM sanctions WHERE until <= ?", now);
}

void SqlActs::add(const proto::Act& act) {
    sql_.run("INSERT INTO acts (at, who, what) VALUES (?, ?, ?)", act.at, act.by, act.what);
}

proto::ActList SqlActs::latest(std::optional<std::int64_t> from) {
    proto::ActList list;
    Query row = sql_.query("SELECT number, at, who, what FROM acts WHERE number <= ? ORDER BY number DESC LIMIT ?",
                           from.value_or(std::numeric_limits<std::int64_t>::max()), proto::ActList::most_acts + 1);
    while (row.next_row()) {
        if (std::ssize(list.acts) == proto::ActList::most_acts) {
            list.next = row.number(0);
        } else {
            list.acts.push_back({.at = row.time(1), .by = row.text(2), .what = row.text(3)});
        }
    }
    return list;
}

std::string SqlNotices::message_of_the_day() {
    Query row = sql_.query("SELECT text FROM notices WHERE name = 'message of the day'");
    return row.next_row() ? row.text(0) : "";
}

void SqlNotices::set_message_of_the_day(const std::string& message) {
    sql_.run(
        "INSERT INTO notices (name, text) VALUES ('message of the day', ?) "
        "ON CONFLICT (name) DO UPDATE SET text = excluded.text",
        message);
}

}  // namespace chess::server
