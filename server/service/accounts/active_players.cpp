#include "server/service/accounts/active_players.hpp"

namespace chess::server {

StoredPlayer StoredPlayer::look_up(PlayerRecord record, const Records& records) {
    StoredPlayer stored{.record = std::move(record)};
    const PlayerInfo& player = stored.record.player;
    if (player.account) {
        stored.ratings = records.results.ratings_of(player.id);
    } else {
        stored.name_is_registered = records.players.account_named(player.name).has_value();
    }
    stored.blocked = ids_blocked_by(player.id, records);
    return stored;
}

void StoredPlayer::apply_to(Session& session) const {
    session.set_organiser(record.organiser && !session.origin().takes_api_tokens);
    session.set_blocked(blocked);
}

std::set<PlayerId> ids_blocked_by(const PlayerId& player, const Records& records) {
    std::set<PlayerId> ids;
    for (const PlayerInfo& other : records.blocks.blocked_by(player)) ids.insert(other.id);
    return ids;
}

bool is_shut_out(const PlayerId& player, const Records& records) {
    const auto record = records.players.player(player);
    return !record || record->banned || (!record->player.account && records.players.tokens_of(player).empty());
}

PlayerInfo ActivePlayers::connect(const StoredPlayer& stored, Session& session, bool says_it_is_a_bot) {
    PlayerInfo player = stored.record.player;
    if (!player.account) player.name = names_.free_variant_of(player.name, stored.name_is_registered);
    Member& member = enrol(player);
    update(stored);
    stored.apply_to(session);
    if (session.origin().is_errand) {
        member.errands.push_back(&session);
        return member.player;
    }
    member.player.bot = player.bot || says_it_is_a_bot;
    member.sessions.push_back(&session);
    if (member.sessions.size() == 1) relist(member);
    return member.player;
}

void ActivePlayers::disconnect(Session& session) {
    const auto member = members_.find(session.player().id);
    if (member == members_.end()) return;
    if (session.origin().is_errand) {
        std::erase(member->second.errands, &session);
        return drop_if_idle(member);
    }
    std::erase(member->second.sessions, &session);
    member->second.last_seen = scheduler_.now().instant;
    if (member->second.sessions.empty()) relist(member->second);
    drop_if_idle(member);
}

void ActivePlayers::update(const StoredPlayer& stored) {
    const PlayerInfo& player = stored.record.player;
    set_ratings(player.id, stored.ratings);
    if (player.account) make_way_for(player);
    const auto found = members_.find(player.id);
    if (found == members_.end()) return;
    Member& member = found->second;
    member.silence = stored.record.silence;
    member.is_bot_account = player.bot;
    for (Session* session : member.sessions) {
        stored.apply_to(*session);
        if (player.bot && !member.player.bot) on_new_bot_(*session);
    }
    const PlayerInfo now{
        .id = player.id, .name = player.name, .account = player.account, .bot = player.bot || member.player.bot};
    if (player.account ? now != member.player : member.player.account) rename(member, now);
    if (stored.name_is_registered && key_of(member.player.name) == key_of(player.name)) add_suffix(member);
}

void ActivePlayers::set_ratings(const PlayerId& player, const PlayerRatings& ratings) {
    if (const auto member = members_.find(player); member != members_.end()) member->second.ratings = ratings;
}

void ActivePlayers::set_silence(const PlayerId& player, const std::optional<Sanction>& silence) {
    if (const auto member = members_.find(player); member != members_.end()) member->second.silence = silence;
}

void ActivePlayers::add_game(const PlayerInfo& player, const GameCode& game) {
    enrol(player).games.insert(game);
}

void ActivePlayers::remove_game(const PlayerId& player, const GameCode& game) {
    const auto member = members_.find(player);
    if (member == members_.end()) return;
    member->second.games.erase(game);
    drop_if_idle(member);
}

Connectivity ActivePlayers::connectivity_of(const PlayerId& player, GameKind kind) const {
    const Member& member = find(player);
    std::optional<Millis> lag;
    for (const Session* session : member.sessions) {
        if (session->can_show(kind)) lag = std::max(lag.value_or(Millis::zero()), session->round_trip());
    }
    if (!lag) return {.away_since = member.last_seen};
    return {.lag = *lag};
}

std::vector<Session*> ActivePlayers::all_sessions() const {
    std::vector<Session*> sessions;
    for (const auto& [id, member] : members_)
        sessions.insert(sessions.end(), member.sessions.begin(), member.sessions.end());
    return sessions;
}

std::vector<PlayerInfo> ActivePlayers::online_bots() const {
    std::vector<PlayerInfo> bots;
    for (const auto& [id, member] : members_) {
        if (member.player.bot && !member.sessions.empty()) bots.push_back(member.player);
    }
    return bots;
}

std::optional<PlayerInfo> ActivePlayers::online_as(std::string_view name) const {
    const Member& member = find(names_.holder_of(name).value_or(PlayerId()));
    return member.sessions.empty() ? std::nullopt : std::optional(member.player);
}

PlayerInfo ActivePlayers::introduce(const PlayerInfo& player, std::optional<Category> stake) const {
    const Member& member = find(player.id);
    if (member.sessions.empty() && member.errands.empty()) return player;
    PlayerInfo now = member.player;
    if (stake) now.rating = member.ratings.in(*stake).shown_at(scheduler_.now().wall);
    return now;
}

void ActivePlayers::tell(const PlayerId& player, proto::Event event) const {
    const OutgoingEvent outgoing(std::move(event));
    for (Session* session : sessions_of(player)) session->tell(outgoing);
}

void ActivePlayers::tell(const PlayerId& player, proto::Event event, GameKind about) const {
    const OutgoingEvent outgoing(std::move(event));
    for (Session* session : sessions_of(player)) {
        if (session->can_show(about)) session->tell(outgoing);
    }
}

const ActivePlayers::Member& ActivePlayers::find(const PlayerId& player) const {
    const auto member = members_.find(player);
    return member != members_.end() ? member->second : nobody_;
}

ActivePlayers::Member& ActivePlayers::enrol(const PlayerInfo& player) {
    const auto [member, is_new] =
        members_.try_emplace(player.id, Member{.player = player, .last_seen = scheduler_.now().instant});
    member->second.player.rating.reset();
    if (is_new) names_.hold(player.name, player.id);
    return member->second;
}

void ActivePlayers::rename(Member& member, const PlayerInfo& player) {
    names_.release(member.player.name, player.id);
    names_.hold(player.name, player.id);
    member.player = player;
    for (Session* session : member.sessions) session->rename(player);
    tell(player.id, proto::Renamed{player});
    relist(member);
}

void ActivePlayers::make_way_for(const PlayerInfo& account) {
    for (const PlayerId& holder : names_.holders_of_lookalikes(account.name)) {
        Member& other = members_.at(holder);
        const bool is_allowed_look_alike = other.player.account && !is_same_name(other.player.name, account.name);
        if (holder != account.id && !is_allowed_look_alike) add_suffix(other);
    }
}

void ActivePlayers::add_suffix(Member& guest) {
    PlayerInfo player = guest.player;
    player.name = names_.free_variant_of(player.name, true);
    player.account = false;  // The holder of a deleted account's name is a guest now.
    rename(guest, player);
}

void ActivePlayers::relist(Member& member) {
    lobby_.remove(member.listed_as);
    if (!member.sessions.empty())
        member.listed_as = lobby_.add(proto::LobbyList::players, {.players = {member.player}});
}

void ActivePlayers::drop_if_idle(Members::iterator member) {
    if (!member->second.sessions.empty() || !member->second.games.empty() || !member->second.errands.empty()) return;
    names_.release(member->second.player.name, member->first);
    members_.erase(member);
}

}  // namespace chess::server
