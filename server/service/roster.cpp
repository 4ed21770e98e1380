#include "server/service/roster.hpp"

namespace chess::server {

PlayerInfo Roster::connect(const PlayerInfo& player, Session& session) {
    Member& member = enrol(player.id, names_.free_variant_of(player.name));
    member.sessions.push_back(&session);
    return {.id = player.id, .name = member.name};
}

void Roster::disconnect(Session& session) {
    const auto member = members_.find(session.player().id);
    if (member == members_.end()) return;
    std::erase(member->second.sessions, &session);
    member->second.last_seen = scheduler_.now().instant;
    drop_if_idle(member);
}

void Roster::add_game(const PlayerInfo& player, const GameCode& game) {
    enrol(player.id, player.name).games.insert(game);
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

const Roster::Member& Roster::find(const PlayerId& player) const {
    const auto member = members_.find(player);
    return member != members_.end() ? member->second : nobody_;
}

Roster::Member& Roster::enrol(const PlayerId& player, const std::string& name) {
    const auto [member, is_new] =
        members_.try_emplace(player, Member{.name = name, .last_seen = scheduler_.now().instant});
    if (is_new) names_.hold(name);
    return member->second;
}

void Roster::drop_if_idle(Members::iterator member) {
    if (!member->second.sessions.empty() || !member->second.games.empty()) return;
    names_.release(member->second.name);
    members_.erase(member);
}

}  // namespace chess::server
