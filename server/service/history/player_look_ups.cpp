#include "server/service/history/player_look_ups.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace chess::server {
namespace {

std::optional<PlayerInfo> account_in_good_standing(const std::string& name, const Records& records) {
    const auto account = records.players.account_named(name);
    if (!account || account->banned || !is_same_name(account->player.name, name)) return std::nullopt;
    return account->player;
}

}  // namespace

std::vector<proto::Standing> standings_of(const PlayerId& player, ClientAbilities abilities, WallTime now,
                                          const Records& records) {
    std::vector<proto::Standing> standings;
    for (const auto& [category, rating] : records.results.ratings_of(player).for_profile()) {
        if (!abilities.can_show(GameKind::of(category))) continue;
        standings.push_back({.category = category,
                             .rating = rating.shown_at(now),
                             .deviation = static_cast<int>(rating.at(now).deviation),
                             .games = rating.games(),
                             .course = records.results.course_of(player, category)});
    }
    return standings;
}

void PlayerLookUps::handle(const proto::LookUpPlayers& request, const Call<proto::PlayerStatuses>& call) {
    if (request.names.size() > proto::LookUpPlayers::most_names) {
        return call.refuse({ErrorCode::bad_request,
                            fmt::format("Ask for at most {} players at once.", proto::LookUpPlayers::most_names)});
    }
    std::vector<Wanted> wanted;
    wanted.reserve(request.names.size());
    for (const std::string& name : request.names) wanted.push_back({name, players_.online_as(name)});
    look_up(std::move(wanted), request.standings, call);
}

void PlayerLookUps::handle(const proto::ListBots& request, const Call<proto::PlayerStatuses>& call) {
    std::vector<Wanted> wanted;
    for (const PlayerInfo& bot : players_.online_bots()) wanted.push_back({bot.name, bot});
    std::ranges::sort(wanted, {}, &Wanted::name);
    wanted.resize(std::min(wanted.size(), static_cast<std::size_t>(request.most)));
    look_up(std::move(wanted), true, call);
}

void PlayerLookUps::look_up(std::vector<Wanted> wanted, bool with_standings, const Call<proto::PlayerStatuses>& call) {
    constexpr std::size_t few = 10;
    const bool is_quick = wanted.size() <= few;
    const auto read = [all = std::move(wanted), with_standings, abilities = call.session().abilities(),
                       now = call.arrival().wall](const Records& records) {
        std::vector<proto::Profile> profiles;
        for (const auto& [name, online] : all) {
            const auto player = online ? online : account_in_good_standing(name, records);
            if (!player) continue;
            profiles.push_back({.player = *player});
            if (with_standings) profiles.back().standings = standings_of(player->id, abilities, now, records);
        }
        return profiles;
    };
    const auto answer = [this, call](const std::vector<proto::Profile>& profiles) {
        proto::PlayerStatuses reply;
        for (const proto::Profile& profile : profiles) reply.statuses.push_back(status_of(profile, call.session()));
        call.accept(std::move(reply));
    };
    if (is_quick) return store_.read(read, answer, call.if_unavailable());
    store_.read_in_background(read, answer, call.if_unavailable());
}

proto::PlayerStatus PlayerLookUps::status_of(const proto::Profile& profile, const Session& asker) const {
    const PlayerId& player = profile.player.id;
    proto::PlayerStatus status{.profile = profile, .online = !players_.sessions_of(player).empty()};
    for (const GameCode& game : players_.games_of(player)) {
        const GameActor* actor = games_.find(game);
        if (actor == nullptr || actor->match().status() != Status::active || actor->match().terms().days) continue;
        status.playing = true;
        if (games_.is_listed(game) && asker.can_show(GameKind::of(actor->match().terms()))) status.game = game;
    }
    return status;
}

}  // namespace chess::server
