#include "server/service/games/active_games.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>

#include "server/domain/match/report.hpp"

namespace chess::server {

ActiveGames::ActiveGames(const Ports& ports, const Limits& limits, ActivePlayers& players, GameBroadcaster& broadcaster,
                         Lobby& lobby, std::function<void(const Match&)> on_status)
    : ports_(ports),
      limits_(limits),
      players_(players),
      broadcaster_(broadcaster),
      lobby_(lobby),
      on_status_(std::move(on_status)),
      last_awake_(ports.scheduler.now()),
      pulse_(ports.scheduler.make_timer([this] {
          check_for_stall();
          tell_spectator_counts();
          broadcaster_.wake_stragglers();
          pulse_->set(now() + pulse_interval);
      })) {
    pulse_->set(now());
}

void ActiveGames::recover() {
    ports_.store.for_each_unfinished([this](const GameCode& game, const Store::StoredGame& stored) {
        auto match = replay(game, stored);
        if (!match) {
            ports_.log.warn(
                fmt::format("game {} is set aside: {}", text::printable(game.str()), match.error().message));
            return;
        }
        // A game that expired while the server was down gets its time again, as nobody could have moved.
        if (is_urgent(*match) || has_expired(*match, context_of(*match, ports_.scheduler.now()))) {
            match->pause(match->turn_began().instant, Millis::zero(), now() + limits_.restart_grace);
        }
        on_status_(admit(std::move(*match)).match());
    });
    last_awake_ = ports_.scheduler.now();  // A long recovery is no stall.
}

void ActiveGames::open(Changes changes, const Call& call) {
    open(std::move(changes), [call](const auto& room) {
        room ? call.accept(proto::CreateReply{.game = (*room)->match().code()}) : call.refuse(room.error());
    });
}

void ActiveGames::open(Changes changes, Visit visit) {
    introduce_players(changes);
    const Append first{.game = ports_.random.game_code(), .events = stamped(changes, ports_.scheduler.now().wall)};
    ports_.store.commit({.appends = {first}}, [this, first, changes = std::move(changes),
                                               visit = std::move(visit)](std::optional<StoreFailure> failure) {
        if (failure == StoreFailure::code_taken) {
            open(changes, visit);
        } else if (failure) {
            visit(storage_unavailable());
        } else {
            GameActor& room = admit(Match::replay(first.game, first.events, now()));
            visit(&room);
            on_changed(room, first.events);
        }
    });
}

GameActor* ActiveGames::find(const GameCode& game) {
    const auto room = rooms_.find(game);
    return room != rooms_.end() ? &room->second : nullptr;
}

void ActiveGames::enter(const GameCode& game, const Visit& visit) {
    if (GameActor* room = find(game)) return visit(room);
    ports_.store.load(game, [this, game, visit](const Store::StoredGame& stored) {
        if (rooms_.contains(game)) return enter(game, visit);
        auto match = replay(game, stored);
        if (!match) return visit(match.error());
        GameActor& room = admit(std::move(*match));
        visit(&room);
        on_idle(room);
    });
}

void ActiveGames::brief(const Match& match, Session& session) const {
    session.send(proto::encode(state_of(match, Detail::full, now())));
    if (const proto::Presence absent = presence(match); !absent.away.empty()) session.send(proto::encode(absent));
    if (const proto::Spectators watching = spectators(match); watching.count > 0) session.send(proto::encode(watching));
}

void ActiveGames::brief_on_own_games(Session& session) const {
    for (const GameCode& game : players_.games_of(session.player().id)) brief(rooms_.at(game).match(), session);
}

void ActiveGames::on_connectivity_changed(const PlayerId& player) {
    for (const GameCode& game : players_.games_of(player)) {
        GameActor& room = rooms_.at(game);
        broadcaster_.tell(room.match(), presence(room.match()));
        room.watch_the_time();
    }
}

void ActiveGames::on_spectators_changed(const GameCode& game) {
    to_recount_.insert(game);
    const auto room = rooms_.find(game);
    if (!limits_.offline || room == rooms_.end()) return;
    pause_if_put_away(room->second);
    room->second.watch_the_time();
}

void ActiveGames::pause_if_put_away(GameActor& room) {
    if (is_put_away(room.match().code())) room.pause(ports_.scheduler.now(), now() + limits_.restart_grace);
}

void ActiveGames::check_for_stall() {
    const Moment before = std::exchange(last_awake_, ports_.scheduler.now());
    const Millis gap = elapsed(before.instant, last_awake_.instant);
    if (gap < shortest_stall) return;
    ports_.log.warn(fmt::format("the server stood still for {} ms, which is charged to nobody", gap.count()));
    for (auto& [game, room] : rooms_) room.pause(before, now() + limits_.restart_grace);
}

MatchContext ActiveGames::context_of(const Match& match, const Moment& now) const {
    MatchContext context{.now = now, .idle_limit = limits_.idle_limit, .is_put_away = is_put_away(match.code())};
    for (const Color color : both_colors) {
        if (const auto& seat = match.seats()[color]) context.seats[color] = players_.connectivity_of(seat->id);
    }
    return context;
}

void ActiveGames::on_changed(GameActor& room, const Events& events) {
    const Match& match = room.match();
    const bool seated = find_change<Seated>(events) != nullptr;
    const bool full = seated || find_change<TookBack>(events) != nullptr;
    if (find_change<Moved>(events) != nullptr) ++moves_played_;
    broadcaster_.tell_state(match, full ? Detail::full : Detail::brief, now());
    // A change can start or stop the count towards a claim.
    if (const proto::Presence absent = presence(match); !absent.away.empty()) broadcaster_.tell(match, absent);
    pause_if_put_away(room);
    if (!seated && find_change<Ended>(events) == nullptr) return;
    update_lists(match);
    on_status_(match);
}

void ActiveGames::introduce_players(Changes& opening) const {
    const auto stake = std::get<Opened>(opening.front()).stake();
    for (Change& change : opening) {
        if (auto* seated = std::get_if<Seated>(&change)) seated->player = players_.introduce(seated->player, stake);
    }
}

void ActiveGames::on_rematch(const Append& opening) {
    on_changed(admit(Match::replay(opening.game, opening.events, now())), opening.events);
}

void ActiveGames::on_paused(GameActor& room) {
    broadcaster_.tell(room.match(), proto::Paused{.game = room.match().code(), .clock = clock_of(room.match(), now())});
}

void ActiveGames::on_idle(GameActor& room) {
    if (room.match().status() != Status::finished) return;
    ports_.scheduler.post([this, game = room.match().code()] {
        const auto found = rooms_.find(game);
        if (found == rooms_.end() || !found->second.is_idle()) return;
        broadcaster_.dismiss_spectators(game);
        rooms_.erase(found);
    });
}

Result<Match, Refusal> ActiveGames::replay(const GameCode& game, const Store::StoredGame& stored) const {
    const auto damaged = [](std::string_view cause) {
        return Refusal{ErrorCode::unavailable, fmt::format("The record of that game is damaged: {}.", cause)};
    };
    if (!stored)
        return stored.error() == StoreFailure::unreadable ? damaged("an event cannot be read") : storage_unavailable();
    if (stored->empty()) {
        return Refusal{ErrorCode::no_such_game, "There is no game with the code " + text::quoted(game.str()) + "."};
    }
    try {
        return Match::replay(game, *stored, now());
    } catch (const std::invalid_argument& flaw) {
        return damaged(flaw.what());
    }
}

GameActor& ActiveGames::admit(Match&& match) {
    update_lists(match);
    const GameCode game = match.code();
    return rooms_.try_emplace(game, std::move(match), static_cast<GameActor::Host&>(*this), ports_).first->second;
}

void ActiveGames::tell_spectator_counts() {
    for (const GameCode& game : std::exchange(to_recount_, {})) {
        if (const auto room = rooms_.find(game); room != rooms_.end())
            broadcaster_.tell(room->second.match(), spectators(room->second.match()));
    }
}

proto::Spectators ActiveGames::spectators(const Match& match) const {
    return {.game = match.code(), .count = broadcaster_.count_spectators(match)};
}

void ActiveGames::update_lists(const Match& match) {
    if (const auto old = listed_.extract(match.code())) lobby_.remove(old.mapped());
    if (!match.terms().is_private && match.status() != Status::finished) {
        proto::LobbyEntry entry{.game = match.code(),
                                .variant = match.terms().variant,
                                .clock = match.terms().time_control,
                                .rated = match.terms().rated};
        for (const PlayerInfo* player : match.players()) entry.players.push_back(*player);
        listed_[match.code()] = lobby_.add(
            match.status() == Status::active ? proto::LobbyList::games : proto::LobbyList::seeks, std::move(entry));
    }
    for (const PlayerInfo* player : match.players()) {
        if (match.status() == Status::finished) {
            players_.remove_game(player->id, match.code());
        } else {
            players_.add_game(*player, match.code());
        }
    }
}

proto::Presence ActiveGames::presence(const Match& match) const {
    if (match.status() == Status::finished) return {.game = match.code()};
    return presence_of(match, context_of(match, ports_.scheduler.now()));
}

}  // namespace chess::server
