#include "server/service/games/game_actor.hpp"

#include <fmt/format.h>

#include "common/base/overloaded.hpp"
#include "server/domain/match/deadlines.hpp"
#include "server/domain/match/opening.hpp"

namespace chess::server {

GameActor::GameActor(Match match, Host& host, const Ports& ports)
    : StreamActor(ports.store, stream_of(match.code()), match.revision()),
      match_(std::move(match)),
      host_(host),
      ports_(ports),
      timer_(ports.scheduler.make_timer([this] { submit(Wake{}, ports_.scheduler.now()); })) {
    watch_for_stalls();
    watch_the_time();
}

void GameActor::submit(Command command, const Moment& arrival, Done done) {
    host_.check_for_stall();
    enqueue(std::move(command), arrival, std::move(done));
}

void GameActor::watch_the_time() {
    if (!is_idle()) return;
    if (is_unsettled()) return timer_->set(retry_at_);
    const auto deadline = next_deadline(match_, host_.context_of(match_, ports_.scheduler.now()));
    timer_->set(deadline ? std::optional(std::max(*deadline, retry_at_)) : std::nullopt);
}

void GameActor::pause(const Moment& since, Instant until) {
    const bool is_harmed = is_urgent(match_) || is_past_move_due(match_, ports_.scheduler.now().wall);
    if (!is_harmed || match_.paused_until()) return;
    const Instant stopped = std::min(since.instant, earliest_waiting_move().value_or(since.instant));
    match_.pause(stopped, host_.context_of(match_, since).seats[match_.turn()].lag, until);
    watch_for_stalls();
    host_.on_paused(*this);
    watch_the_time();
}

Result<GameActor::Proposal, Refusal> GameActor::decide(const Command& command, const Moment& arrival) {
    auto [decision, too_late] = server::decide(match_, command, host_.context_of(match_, arrival));
    if (too_late || std::holds_alternative<Claim>(command)) {
        if (auto instead = decide_before_waiting_move(command, arrival)) {
            decision = std::move(*instead);
            too_late = false;
        }
    }
    if (!decision) return decision.error();
    Proposal proposal{.events = stamped(*decision, arrival.wall), .comes_first = too_late};
    for (Event& event : proposal.events) {
        if (auto* rematched = std::get_if<Rematched>(&event.change)) {
            rematched->game = ports_.random.game_code();
            Changes opening = open_rematch(match_);
            host_.introduce_players(opening);
            rematch_ = std::make_unique<NewGame>(NewGame{rematched->game, stamped(opening, event.at)});
            proposal.new_streams.push_back(rematch_->append());
        } else if (const auto* ended = std::get_if<Ended>(&event.change)) {
            proposal.closes = true;
            if (const auto result = result_from(match_, *ended, event.at))
                proposal.edit = [result = *result](const Records& records) { record_result(result, records); };
        }
    }
    return proposal;
}

std::optional<Decision> GameActor::decide_before_waiting_move(const Command& command, const Moment& arrival) {
    const auto moved_at = earliest_waiting_move();
    if (!moved_at || *moved_at >= arrival.instant) return std::nullopt;
    const Moment of_move{.instant = *moved_at, .wall = arrival.wall - elapsed(*moved_at, arrival.instant)};
    Ruling ruling = server::decide(match_, command, host_.context_of(match_, of_move));
    if (ruling.too_late) return std::nullopt;
    retry_at_ = std::max(retry_at_, ports_.scheduler.now().instant + recheck_interval);
    // The waiting move may be worthless, so it must not lend its time to anything else that its player sends.
    if (ruling.decision && !ruling.decision->empty() && is_from_mover(command) &&
        overdue(match_, host_.context_of(match_, arrival))) {
        return Refusal{ErrorCode::not_allowed,
                       "Your time had run out when that came. An earlier move may still count."};
    }
    return std::move(ruling.decision);
}

std::optional<Instant> GameActor::earliest_waiting_move() const {
    std::optional<Instant> earliest = host_.earliest_waiting_move(match_);
    for_each_waiting([&](const Command& command, const Moment& arrival) {
        const auto* answer = std::get_if<AnswerOffer>(&command);
        const bool saves = std::holds_alternative<PlayMove>(command) || (answer != nullptr && answer->accepts);
        if (saves && is_from_mover(command)) earliest = std::min(earliest.value_or(arrival.instant), arrival.instant);
    });
    return earliest;
}

bool GameActor::is_from_mover(const Command& command) const {
    const PlayerId sender = std::visit(
        Overloaded{[](const Wake& /*wake*/) { return PlayerId(); },
                   [](const EndInvitation& /*end*/) { return PlayerId(); },
                   [](const Annul& /*annul*/) { return PlayerId(); },
                   [](const TakeSeat& seat) { return seat.player.id; }, [](const auto& other) { return other.player; }},
        command);
    return match_.color_of(sender) == match_.turn();
}

void GameActor::watch_for_stalls() {
    if (!is_urgent(match_) || match_.paused_until()) {
        stall_watch_.reset();
    } else if (!stall_watch_) {
        stall_watch_ = host_.watch_for_stalls();
    }
}

void GameActor::apply(const Events& events) {
    const Instant now = ports_.scheduler.now().instant;
    retry_at_ = {};
    for (const Event& event : events) match_.apply(event, now);
    watch_for_stalls();
}

void GameActor::tell(const Events& events) {
    host_.on_changed(*this, events);
    if (find_change<Rematched>(events) != nullptr) host_.adopt(*rematch_);
}

void GameActor::on_store_failed(const Moment& arrival) {
    retry_at_ = ports_.scheduler.now().instant + retry_interval;
    pause(arrival, retry_at_);
}

void GameActor::on_fault(std::string_view cause, bool is_broken) {
    ports_.log.error(fmt::format("a fault in game {}: {}", match_.code().str(), cause));
    retry_at_ = ports_.scheduler.now().instant + retry_interval;  // Or a deadline that faults would spin.
    if (is_broken) host_.on_broken(*this);
}

void GameActor::on_idle() {
    watch_the_time();
    host_.on_idle(*this);
}

}  // namespace chess::server
