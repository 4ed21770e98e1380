#include "server/service/games/active_games.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>

#include "server/domain/computer/computer_seat.hpp"
#include "server/domain/match/report.hpp"

namespace chess::server {

ActiveGames::ActiveGames(const Ports& ports, ReadingClock& clock, WaitingMoves& waiting_moves, const Limits& limits,
                         ActivePlayers& players, GameBroadcaster& broadcaster, Lobby& lobby, Handlers handlers)
    : ports_(ports),
      clock_(clock),
      waiting_moves_(waiting_moves),
      limits_(limits),
      players_(players),
      broadcaster_(broadcaster),
      listings_(lobby),
      handlers_(std::move(handlers)),
      briefings_(ports.scheduler,
                 [this](const GameCode& game, Session& session) {
                     const GameActor* actor = find(game);
                     if (actor == nullptr) return 0;
                     brief(actor->match(), session);
                     return Briefings::length_of(actor->match());
                 }),
      last_awake_(ports.scheduler.now()),
      pulse_(clock.real().make_timer([this] {
          check_for_stall();
          tell_spectator_counts();
          broadcaster_.wake_stragglers();
          pulse_->set(clock_.real().now().instant + pulse_interval);
      })) {
    pulse_->set(clock.real().now().instant);
}

void ActiveGames::recover() {
    ports_.store.consult_now([this](const Records& records) {
        for (const StreamName& stream : records.streams.open_streams()) {
            if (!is_game_stream(stream)) continue;
            if (auto match = read_match(records.streams, GameCode(stream.str()), now())) {
                restore(std::move(*match));
            } else {
                ports_.log.warn(
                    fmt::format("game {} is set aside: {}", text::printable(stream.str()), match.error().message));
            }
        }
    });
    last_awake_ = ports_.scheduler.now();  // A long recovery is no stall.
    lost_when_awake_ = clock_.lost();
    recovered_at_ = last_awake_.instant;
}

void ActiveGames::open(Changes changes, const Call<proto::CreateReply>& call) {
    open(std::move(changes), [call](const auto& actor) {
        if (!actor) return call.refuse(actor.error());
        call.accept({.game = (*actor)->match().code()});
    });
}

void ActiveGames::open(Changes changes, Visit visit) {
    introduce_players(changes);
    const NewGame next{.game = ports_.random.game_code(), .events = stamped(changes, ports_.scheduler.now().wall)};
    ports_.store.commit({.appends = {next.append()}},
                        [this, next, changes = std::move(changes), visit = std::move(visit)](CommitStatus status) {
                            if (status == CommitStatus::conflict)
                                return open(changes, visit);  // An older game has that code.
                            if (status != CommitStatus::committed) return visit(storage_refusal(status));
                            GameActor& actor = admit(Match::replay(next.game, next.events, now()));
                            visit(&actor);
                            on_changed(actor, next.events);
                        });
}

GameActor* ActiveGames::find(const GameCode& game) {
    const auto actor = actors_.find(game);
    return actor != actors_.end() ? &actor->second : nullptr;
}

void ActiveGames::load(const GameCode& game, const Visit& visit) {
    if (GameActor* actor = find(game)) return visit(actor);
    // One read serves all who wait. A second could be overtaken by a commit of the actor that the first had made.
    std::vector<Visit>& waiting = loading_[game];
    waiting.push_back(visit);
    if (waiting.size() > 1) return;
    ports_.store.read_in_background(
        [game, now = now()](const Records& records) { return read_match(records.streams, game, now); },
        [this, game](const Result<Match, Refusal>& match) { on_loaded(game, match); },
        [this, game] { on_loaded(game, storage_unavailable()); });
}

void ActiveGames::on_loaded(const GameCode& game, const Result<Match, Refusal>& match) {
    GameActor* actor = find(game);
    if (actor == nullptr && match) actor = &restore(*match);
    for (const Visit& visit : std::vector(std::move(loading_.extract(game).mapped())))
        visit(actor != nullptr ? Result<GameActor*, Refusal>(actor) : match.error());
    if (actor != nullptr) on_idle(*actor);
}

void ActiveGames::brief(const Match& match, Session& session) const {
    if (!session.can_show(GameKind::of(match.terms()))) return;
    session.tell(broadcaster_.state_to_tell(match, Detail::full, ports_.scheduler.now()));
    if (const proto::Presence absent = presence(match, ports_.scheduler.now()); !absent.away.empty())
        session.tell(absent);
    if (const proto::Spectators watching = spectators(match); watching.count > 0) session.tell(watching);
}

void ActiveGames::brief_on_own_games(Session& session) {
    briefings_.start(session, players_.games_of(session.player().id));
}

void ActiveGames::on_connectivity_changed(const Session& session) {
    const PlayerId& player = session.player().id;
    const auto any_other = [&](const auto& test) {
        return std::ranges::any_of(players_.sessions_of(player),
                                   [&](const Session* other) { return other != &session && test(other->abilities()); });
    };
    if (any_other([&](ClientAbilities others) { return others.include(session.abilities()); })) return;
    for (const GameCode& game : players_.games_of(player)) {
        GameActor& actor = actors_.at(game);
        const GameKind kind = GameKind::of(actor.match().terms());
        if (!session.can_show(kind) || any_other([kind](ClientAbilities others) { return others.can_show(kind); }))
            continue;
        // A game that the newcomer has yet to be sent will come with its presence.
        broadcaster_.tell(actor.match(), presence(actor.match(), ports_.scheduler.now()),
                          briefings_.is_owed(game, session) ? &session : nullptr);
        actor.watch_the_time();
    }
}

void ActiveGames::on_spectators_changed(const GameCode& game) {
    to_recount_.insert(game);
    const auto actor = actors_.find(game);
    if (!limits_.offline || actor == actors_.end()) return;
    pause_if_put_away(actor->second);
    actor->second.watch_the_time();
}

void ActiveGames::pause_if_put_away(GameActor& actor) {
    if (is_put_away(actor.match().code())) actor.pause(ports_.scheduler.now(), now() + limits_.restart_grace);
}

/// One player's return after a restart must not start the clock of another who is still on the way.
void ActiveGames::pause_if_mover_is_not_back(GameActor& actor) {
    const Match& match = actor.match();
    const auto away_since = context_of(match, match.turn_began()).seats[match.turn()].away_since;
    const Instant grace_ends = recovered_at_ + limits_.restart_grace;
    if (away_since && *away_since <= recovered_at_ && now() < grace_ends) actor.pause(match.turn_began(), grace_ends);
}

void ActiveGames::stop_clocks() {
    // One that is busy finds out by itself, and then stops as of its command's arrival, which is earlier.
    for (auto& [game, actor] : actors_) {
        if (actor.is_idle()) actor.pause(ports_.scheduler.now(), now() + limits_.restart_grace);
    }
}

void ActiveGames::check_for_stall() {
    const Moment before = std::exchange(last_awake_, ports_.scheduler.now());
    const auto lost = clock_.lost() - std::exchange(lost_when_awake_, clock_.lost());
    const Millis gap = elapsed(before.instant, last_awake_.instant + lost);
    if (last_awake_.wall - before.wall >= shortest_stall) on_calendar_jumped();
    if (gap < shortest_stall) return;
    ports_.log.warn(fmt::format("the server stood still for {} ms, which is charged to nobody", gap.count()));
    for (auto& [game, actor] : actors_) actor.pause(before, now() + limits_.restart_grace);
}

void ActiveGames::on_calendar_jumped() {
    // A machine that sleeps stops every clock but the calendar, so only correspondence games have lost time.
    for (auto& [game, actor] : actors_) {
        if (!actor.match().terms().days) continue;
        actor.pause(last_awake_, now() + limits_.restart_grace);
        actor.watch_the_time();
    }
}

MatchContext ActiveGames::context_of(const Match& match, const Moment& now) const {
    MatchContext context{.now = now, .idle_limit = limits_.idle_limit, .is_put_away = is_put_away(match.code())};
    const GameKind kind = GameKind::of(match.terms());
    for (const Color color : both_colors) {
        const auto& seat = match.seats()[color];
        if (seat && !is_computer(seat->id)) context.seats[color] = players_.connectivity_of(seat->id, kind);
    }
    return context;
}

void ActiveGames::on_changed(GameActor& actor, const Events& events) {
    const Match& match = actor.match();
    const bool seated = find_change<Seated>(events) != nullptr;
    const bool full = seated || find_change<TookBack>(events) != nullptr;
    if (find_change<Moved>(events) != nullptr) ++moves_played_;
    briefings_.bring_forward(match.code());
    const Moment moment = ports_.scheduler.now();
    broadcaster_.tell_state(match, full ? Detail::full : Detail::brief, moment);
    // A change can start or stop the count towards a claim.
    if (const proto::Presence absent = presence(match, moment); !absent.away.empty()) {
        broadcaster_.tell(match, absent);
        if (find_change<Moved>(events) != nullptr) pause_if_mover_is_not_back(actor);
    }
    pause_if_put_away(actor);
    handlers_.on_change(match);
    if (!seated && find_change<Ended>(events) == nullptr) return;
    update_lists(match, match.status() != Status::finished);
    handlers_.on_status(match);
}

void ActiveGames::introduce_players(Changes& opening) const {
    const auto stake = std::get<Opened>(opening.front()).stake();
    for (Change& change : opening) {
        if (auto* seated = std::get_if<Seated>(&change)) seated->player = players_.introduce(seated->player, stake);
    }
}

void ActiveGames::adopt(const NewGame& next) {
    on_changed(admit(Match::replay(next.game, next.events, now())), next.events);
}

void ActiveGames::on_paused(GameActor& actor) {
    broadcaster_.tell(actor.match(),
                      proto::Paused{.game = actor.match().code(), .clock = clock_of(actor.match(), now())});
}

void ActiveGames::on_idle(GameActor& actor) {
    if (actor.match().status() != Status::finished) return;
    ports_.scheduler.post([this, game = actor.match().code()] {
        const auto found = actors_.find(game);
        if (found == actors_.end() || !found->second.is_idle()) return;
        broadcaster_.dismiss_spectators(game);
        actors_.erase(found);
    });
}

void ActiveGames::on_broken(GameActor& actor) {
    const GameCode game = actor.match().code();
    update_lists(actor.match(), false);
    // It leaves the table now, so that nobody is shown its match, and is destroyed once its call has returned.
    ports_.scheduler.post([gone = std::make_shared<decltype(actors_)::node_type>(actors_.extract(game))] {});
    load(game, [this, game](const auto& loaded) {
        if (loaded) return broadcaster_.tell_state((*loaded)->match(), Detail::full, ports_.scheduler.now());
        ports_.log.warn(fmt::format("game {} is set aside: {}", game.str(), loaded.error().message));
        broadcaster_.dismiss_spectators(game);
    });
}

GameActor& ActiveGames::restore(Match match) {
    // A game that expired while the server was down gets its time again, or a grace, as nobody could have moved.
    if (is_urgent(match) || has_expired(match, context_of(match, ports_.scheduler.now())))
        match.pause(match.turn_began().instant, Millis::zero(), now() + limits_.restart_grace);
    GameActor& actor = admit(std::move(match));
    // A challenge's end may have been lost with a broken actor; other finished games have no news.
    if (actor.match().status() != Status::finished || actor.match().terms().challenged)
        handlers_.on_status(actor.match());
    handlers_.on_change(actor.match());
    return actor;
}

GameActor& ActiveGames::admit(Match&& match) {
    update_lists(match, match.status() != Status::finished);
    const GameCode game = match.code();
    return actors_.try_emplace(game, std::move(match), static_cast<GameActor::Host&>(*this), ports_).first->second;
}

void ActiveGames::tell_spectator_counts() {
    for (const GameCode& game : std::exchange(to_recount_, {})) {
        if (const auto actor = actors_.find(game); actor != actors_.end())
            broadcaster_.tell(actor->second.match(), spectators(actor->second.match()));
    }
}

proto::Spectators ActiveGames::spectators(const Match& match) const {
    return {.game = match.code(), .count = broadcaster_.count_spectators(match)};
}

void ActiveGames::update_lists(const Match& match, bool is_live) {
    tally_.update(match, is_live);
    listings_.update(match, is_live);
    for (const PlayerInfo* player : match.players()) {
        if (is_computer(player->id)) continue;
        if (!is_live) {
            players_.remove_game(player->id, match.code());
        } else {
            players_.add_game(*player, match.code());
        }
    }
}

proto::Presence ActiveGames::presence(const Match& match, const Moment& now) const {
    if (match.status() == Status::finished) return {.game = match.code()};
    return presence_of(match, context_of(match, now));
}

}  // namespace chess::server
