#include "server/service/lobby/matchmaker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>

#include "server/domain/match/opening.hpp"
#include "server/domain/rating/pairing.hpp"

namespace chess::server {

Matchmaker::Matchmaker(const Ports& ports, const ActivePlayers& players, ActiveGames& games, const GameAccess& access,
                       Lobby& lobby, int most_seeks)
    : ports_(ports),
      players_(players),
      games_(games),
      access_(access),
      lobby_(lobby),
      most_seeks_(most_seeks),
      timer_(ports.scheduler.make_timer([this] { widen(); })) {}

void Matchmaker::handle(const proto::Seek& wish, const Call<proto::SeekReply>& call) {
    const Variant* variant = access_.variant_for(wish, call);
    if (variant == nullptr) return;
    if (const auto objection = objection_to_days(wish.days, wish.clock)) return call.refuse(*objection);
    if (!access_.check_room_for_game(call)) return;
    const Seek seek = seek_of(wish, *variant, call);
    if (wish.rated && !seek.player.account) return call.refuse(needs_account());
    if (const auto partner = partner_for(seek)) {
        return pair(*partner, seek, [call](const auto& refusal) {
            if (refusal) return call.refuse(*refusal);
            call.accept({});
        });
    }

    const PlayerId& player = seek.player.id;
    const auto [first, end] = by_player_.equal_range(player);
    const bool repeated = std::any_of(first, end, [&](const auto& own) {
        return own.second->first == wish && own.second->second.session == seek.session;
    });
    if (!repeated && !call.session().origin().trusted &&
        std::cmp_greater_equal(by_player_.count(player), most_seeks_)) {
        return call.refuse({ErrorCode::rate_limited,
                            fmt::format("A player may have {} seeks at once. Cancel them first.", most_seeks_)});
    }
    if (!repeated) add(seek);
    call.accept({.bot = bot_for(seek)});
}

void Matchmaker::handle(const proto::AcceptSeek& request, const Call<>& call) {
    if (!access_.check_room_for_game(call)) return;
    const auto found = by_number_.find(request.number);
    if (found == by_number_.end() || !found->second->second.session->is_open()) {
        return call.refuse({ErrorCode::not_allowed, "That seek has been taken or withdrawn."});
    }
    const Seek waiting = found->second->second;
    if (waiting.session->player().id == call.session().player().id)
        return call.refuse({ErrorCode::not_allowed, "That seek is your own."});
    // Release 0.1.0 let a program that says `bot` in its hello take any seek, so it still may.
    if (players_.is_bot_account(call.session().player().id) && !waiting.player.bot)
        return call.refuse({ErrorCode::not_allowed, "A bot account cannot take a person's seek. Challenge them."});
    if (!check_can_show(call, GameKind::asked_for(waiting.wish))) return;
    if (const auto block = block_between(call.session(), *waiting.session)) return call.refuse(*block);
    if (waiting.wish.rated && !call.session().player().account) return call.refuse(needs_account());
    pair(waiting, seek_of(waiting.wish, *waiting.variant, call), [call](const auto& refusal) { call.answer(refusal); });
}

void Matchmaker::handle(const proto::CancelSeek& /*request*/, const Call<>& call) {
    cancel(call.session());
    call.accept();
}

void Matchmaker::on_start(const Match& match) {
    for (const PlayerInfo* player : match.players()) withdraw(player->id, GameKind::of(match.terms()));
}

void Matchmaker::cancel(Session& session) {
    for (auto [next, end] = by_player_.equal_range(session.player().id); next != end;) {
        const auto seek = next++;
        if (seek->second->second.session.get() != &session) continue;
        remove(seek->second);
        by_player_.erase(seek);
    }
}

Matchmaker::Seek Matchmaker::seek_of(const proto::Seek& wish, const Variant& variant, const AnyCall& call) const {
    const auto stake = wish.rated ? std::optional(category_of(wish.variant, wish.clock, wish.days)) : std::nullopt;
    return {.wish = wish,
            .variant = variant,
            .session = call.session().shared_from_this(),
            .player = players_.introduce(call.session().player(), stake),
            .since = call.arrival().instant};
}

std::optional<PlayerInfo> Matchmaker::bot_for(const Seek& seek) const {
    if (seek.player.bot || seek.wish.days) return std::nullopt;
    const GameKind kind = GameKind::of(*seek.variant);
    for (const auto& [number, bot] : free_bots_) {
        if (bot->session->can_show(kind)) return bot->player;
    }
    return std::nullopt;
}

std::optional<Matchmaker::Seek> Matchmaker::partner_for(const Seek& seek) const {
    if (seek.player.bot || !seek.session->is_open()) return std::nullopt;
    const auto gap_to = [&](const Seek& other) {
        return std::abs(seek.player.rating.value_or(proto::ShownRating()).value -
                        other.player.rating.value_or(proto::ShownRating()).value);
    };
    const Instant now = ports_.scheduler.now().instant;
    const Seek* best = nullptr;
    for (auto [next, end] = queue_.equal_range(seek.wish); next != end; ++next) {
        const Seek& other = next->second;
        if (other.player.bot || other.player.id == seek.player.id || !other.session->is_open()) continue;
        if (block_between(*seek.session, *other.session)) continue;
        if (gap_to(other) > widest_gap(elapsed(std::min(seek.since, other.since), now))) continue;
        if (best == nullptr || gap_to(other) < gap_to(*best)) best = &other;
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

void Matchmaker::widen() {
    std::vector<proto::EntryNumber> rated;
    for (const auto& [number, place] : by_number_) {
        if (place->first.rated) rated.push_back(number);
    }
    for (const proto::EntryNumber number : rated) {
        const auto found = by_number_.find(number);
        if (found == by_number_.end()) continue;
        const Seek seek = found->second->second;
        if (const auto partner = partner_for(seek)) pair(*partner, seek, [](const auto& /*refusal*/) {});
    }
    widening_ = !rated.empty();
    if (widening_) timer_->set(ports_.scheduler.now().instant + std::chrono::seconds(1));
}

void Matchmaker::add(Seek seek) {
    if (!seek.session->is_open()) return;
    const proto::Seek& wish = seek.wish;
    if (wish.rated && !std::exchange(widening_, true))
        timer_->set(ports_.scheduler.now().instant + std::chrono::seconds(1));
    seek.number = lobby_.add(proto::LobbyList::seeks, {.players = {seek.player},
                                                       .variant = wish.variant,
                                                       .clock = wish.clock,
                                                       .rated = wish.rated,
                                                       .days = wish.days});
    const auto place = queue_.emplace(wish, seek);
    by_player_.emplace(seek.player.id, place);
    by_number_.emplace(seek.number, place);
    if (seek.player.bot && !wish.days) free_bots_.emplace(seek.number, &place->second);
}

Matchmaker::Seek Matchmaker::remove(Queue::iterator place) {
    lobby_.remove(place->second.number);
    by_number_.erase(place->second.number);
    free_bots_.erase(place->second.number);
    return queue_.extract(place).mapped();
}

std::vector<Matchmaker::Seek> Matchmaker::withdraw(const PlayerId& player, GameKind started) {
    std::vector<Seek> withdrawn;
    for (auto [next, end] = by_player_.equal_range(player); next != end;) {
        const auto own = next++;
        if (started.is_correspondence() && !own->second->first.days) continue;
        withdrawn.push_back(remove(by_player_.extract(own).mapped()));
    }
    return withdrawn;
}

void Matchmaker::pair(const Seek& one, const Seek& other, const GameActor::Done& done) {
    const GameKind kind = GameKind::asked_for(one.wish);
    std::vector<Seek> withdrawn = withdraw(one.player.id, kind);
    std::ranges::move(withdraw(other.player.id, kind), std::back_inserter(withdrawn));
    games_.open(counted_against(other.session->origin(),
                                open_pairing(one.wish, *one.variant, one.player, other.player, ports_.random)),
                [this, done, withdrawn](const auto& actor) {
                    if (actor) return done(std::nullopt);
                    for (const Seek& seek : withdrawn) add(seek);
                    done(actor.error());
                });
}

}  // namespace chess::server
