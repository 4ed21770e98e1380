#include "server/storage/sql/sql_members.hpp"

#include "server/storage/sql/people_view.hpp"

namespace chess::server {

MemberRepository::Page SqlMembers::members_after(const std::string& after, int most, Among among) {
    Query row = sql_.query(
        "SELECT people.*, sort_key FROM accounts JOIN people ON id = player "
        "WHERE sort_key > ? AND (? OR accounts.password = '') ORDER BY sort_key LIMIT ?",
        after, among == Among::everyone ? 1 : 0, most + 1);
    Page page;
    std::string last;
    while (std::ssize(page.members) < most) {
        if (!row.next_row()) return page;
        page.members.push_back(record_at(row));
        last = row.text(columns_of_people);
    }
    if (row.next_row()) page.next = last;
    return page;
}

void SqlMembers::rename(const PlayerId& member, const std::string& name) {
    sql_.run("UPDATE accounts SET name_key = ?, sort_key = ? WHERE player = ?", key_of(name), sort_key_of(name),
             member);
    sql_.run("UPDATE players SET name = ? WHERE id = ?", name, member);
}

void SqlMembers::set_last_visit(const PlayerId& member, WallTime at) {
    sql_.run("UPDATE accounts SET last_visit = ? WHERE player = ?", at, member);
}

void SqlMembers::add_invitation(const PlayerId& member, const TokenHash& code, WallTime expires_at) {
    sql_.run(
        "DELETE FROM invitations WHERE number IN "
        "(SELECT number FROM invitations WHERE player = ? ORDER BY number DESC LIMIT 1000000 OFFSET ?)",
        member, most_invitations - 1);
    sql_.run("INSERT INTO invitations (hash, player, expires_at) VALUES (?, ?, ?)", code, member, expires_at);
}

std::optional<PlayerRecord> SqlMembers::invited_by(const TokenHash& code, WallTime now) {
    return first_record(
        sql_.query("SELECT * FROM people WHERE id = (SELECT player FROM invitations WHERE hash = ? AND expires_at > ?)",
                   code, now));
}

void SqlMembers::for_each_member(const std::function<void(const PlayerRecord&)>& visit) {
    constexpr int members_at_a_time = 500;
    for (std::optional<std::string> after = ""; after;) {
        const Page page = members_after(*after, members_at_a_time, Among::everyone);
        for (const PlayerRecord& member : page.members) visit(member);
        after = page.next;
    }
}

void SqlMembers::set_imported(const PlayerId& member, const std::string& listed_name, std::optional<int> rating) {
    sql_.run("UPDATE accounts SET listed_name = ?, starting_rating = ? WHERE player = ?", listed_name, rating, member);
}

std::map<PlayerId, std::string> SqlMembers::listed_names() {
    std::map<PlayerId, std::string> names;
    for (Query row = sql_.query("SELECT player, listed_name FROM accounts WHERE listed_name IS NOT NULL");
         row.next_row();)
        names.emplace(row.text(0), row.text(1));
    return names;
}

}  // namespace chess::server
