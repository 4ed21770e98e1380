#include "server/service/roster.hpp"

namespace chess::server {

Visitor Visitor::look_up(PlayerRecord record, const Records& records) {
    Visitor visitor{.record = std::move(record)};
    const PlayerInfo& player = visitor.record.player;
    if (player.account) {
        visitor.forms = records.archive.forms_of(player.id);
    } else {
        visitor.name_is_registered = records.registry.account_named(player.name).has_value();
    }
    return visitor;
}

PlayerInfo Roster::connect(const Visitor& visitor, Session& session) {
    PlayerInfo player = visitor.record.player;
    if (!player.account) player.name = names_.free_variant_of(player.name, visitor.name_is_registered);
    Member& member = enrol(player);
    update(visitor);
    member.player.bot = player.bot;
    member.sessions.push_back(&session);
    if (member.sessions.size() == 1) relist(member);
    return member.player;
}

void Roster::disconnect(Session& session) {
    const auto member = members_.find(session.player().id);
    if (member == members_.end()) return;
    std::erase(member->second.sessions, &session);
    member->second.last_seen = scheduler_.now().instant;
    if (member->second.sessions.empty()) relist(member->second);
    drop_if_idle(member);
}

void Roster::update(const Visitor& visitor) {
    const PlayerInfo& player = visitor.record.player;
    set_forms(player.id, visitor.forms);
    if (player.account) {
        for (const PlayerId& holder : names_.holders_of_lookalikes(player.name)) {
            if (holder != player.id) add_suffix(members_.at(holder));
        }
    }
    const auto found = members_.find(player.id);
    if (found == members_.end()) return;
    Member& member = found->second;
    if (player.account != member.player.account)
        rename(member, {.id = player.id, .name = player.name, .account = player.account, .bot = member.player.bot});
    if (visitor.name_is_registered && key_of(member.player.name) == key_of(player.name)) add_suffix(member);
}

void Roster::set_forms(const PlayerId& player, const Forms& forms) {
    if (const auto member = members_.find(player); member != members_.end()) member->second.forms = forms;
}

void Roster::add_game(const PlayerInfo& player, const GameCode& game) {
    enrol(player).games.insert(game);
}

void Roster::remove_game(const PlayerId& player, const GameCode& game) {
    const auto member = members_.find(player);
    if (member == members_.end()) return;
    member->second.games.erase(game);
    drop_if_idle(member);
}

Attendance Roster::attendance_of(const PlayerId& player) const {
    const Member& member = find(player);
    if (member.sessions.empty()) return {.away_since = member.last_seen};
    Attendance attendance;
    for (const Session* session : member.sessions) attendance.lag = std::max(attendance.lag, session->round_trip());
    return attendance;
}

std::optional<PlayerInfo> Roster::online_as(std::string_view name) const {
    const Member& member = find(names_.holder_of(name).value_or(PlayerId()));
    return member.sessions.empty() ? std::nullopt : std::optional(member.player);
}

PlayerInfo Roster::introduce(const PlayerInfo& player, std::optional<Category> stake) const {
    const Member& member = find(player.id);
    if (member.sessions.empty()) return player;
    PlayerInfo now = member.player;
    if (stake) now.rating = form_in(*stake, member.forms).shown_at(scheduler_.now().wall);
    return now;
}

void Roster::tell(const PlayerId& player, const proto::Event& notice) const {
    for (Session* session : sessions_of(player)) session->send(proto::encode(notice));
}

const Roster::Member& Roster::find(const PlayerId& player) const {
    const auto member = members_.find(player);
    return member != members_.end() ? member->second : nobody_;
}

Roster::Member& Roster::enrol(const PlayerInfo& player) {
    const auto [member, is_new] =
        members_.try_emplace(player.id, Member{.player = player, .last_seen = scheduler_.now().instant});
    member->second.player.rating.reset();
    if (is_new) names_.hold(player.name, player.id);
    return member->second;
}

void Roster::rename(Member& member, const PlayerInfo& player) {
    names_.release(member.player.name, player.id);
    names_.hold(player.name, player.id);
    member.player = player;
    for (Session* session : member.sessions) session->rename(player);
    tell(player.id, proto::Renamed{player});
    relist(member);
}

void Roster::add_suffix(Member& guest) {
    PlayerInfo player = guest.player;
    player.name = names_.free_variant_of(player.name, true);
    player.account = false;  // The holder of a deleted account's name is a guest now.
    rename(guest, player);
}

void Roster::relist(Member& member) {
    lobby_.remove(member.listed_as);
    if (!member.sessions.empty())
        member.listed_as = lobby_.add(proto::LobbyList::players, {.players = {member.player}});
}

void Roster::drop_if_idle(Members::iterator member) {
    if (!member->second.sessions.empty() || !member->second.games.empty()) return;
    names_.release(member->second.player.name, member->first);
    members_.erase(member);
}

}  // namespace chess::server
