#include "server/service/games/game_actor.hpp"

#include "common/base/prefetch.hpp"
#include "server/domain/match/deadlines.hpp"
#include "server/domain/match/opening.hpp"

namespace chess::server {

GameActor::GameActor(Match match, Host& host, const Ports& ports)
    : match_(std::move(match)), host_(host), ports_(ports), timer_(ports.scheduler.make_timer([this] {
          submit(Wake{}, ports_.scheduler.now(), [](const auto& /*refusal*/) {});
      })) {
    watch_the_time();
}

void GameActor::submit(Command command, const Moment& arrival, Done done) {
    prefetch(*this);
    host_.check_for_stall();
    jobs_.push_back({.command = std::move(command), .arrival = arrival, .done = std::move(done)});
    if (jobs_.size() == 1) work();
}

void GameActor::watch_the_time() {
    if (!is_idle()) return;
    const auto deadline = next_deadline(match_, host_.context_of(match_, ports_.scheduler.now()));
    timer_->set(deadline ? std::optional(std::max(*deadline, retry_at_)) : std::nullopt);
}

void GameActor::work() {
    while (!jobs_.empty()) {
        const Job& job = jobs_.front();
        auto [decision, too_late] = decide(match_, job.command, host_.context_of(match_, job.arrival));
        if (decision && !decision->empty()) return commit(std::move(*decision), !too_late);
        finish_job(decision ? std::nullopt : std::optional(decision.error()));
    }
    watch_the_time();
    host_.on_idle(*this);
}

void GameActor::commit(Changes changes, bool finishes_job) {
    const WallTime at = jobs_.front().arrival.wall;
    in_flight_.clear();
    in_flight_.push_back({.game = match_.code(), .after = match_.revision()});
    if (auto* rematched = std::get_if<Rematched>(&changes.back())) {
        rematched->game = ports_.random.game_code();
        Changes opening = open_rematch(match_);
        host_.introduce_players(opening);
        in_flight_.push_back({.game = rematched->game, .events = stamped(opening, at)});
    }
    in_flight_.front().events = stamped(changes, at);
    ports_.store.commit({.appends = in_flight_}, [this, finishes_job](std::optional<StoreFailure> failure) {
        if (!failure) {
            on_stored();
            if (finishes_job) finish_job(std::nullopt);
        } else if (failure != StoreFailure::code_taken) {  // With that one, deciding again draws another code.
            on_store_failed();
            finish_job(storage_unavailable());
        }
        work();
    });
}

void GameActor::on_stored() {
    prefetch(*this);
    prefetch(jobs_.front());
    prefetch(in_flight_.front());
    const Instant now = ports_.scheduler.now().instant;
    retry_at_ = {};
    const Events events = std::move(in_flight_.front().events);
    for (const Event& event : events) match_.apply(event, now);
    host_.on_changed(*this, events);
    if (in_flight_.size() > 1) host_.on_rematch(in_flight_.back());
}

void GameActor::on_store_failed() {
    retry_at_ = ports_.scheduler.now().instant + retry_interval;
    pause(jobs_.front().arrival, retry_at_);
}

void GameActor::pause(const Moment& since, Instant until) {
    if (!is_urgent(match_) || match_.paused_until()) return;
    match_.pause(since.instant, host_.context_of(match_, since).seats[match_.turn()].lag, until);
    host_.on_paused(*this);
    watch_the_time();
}

void GameActor::finish_job(const std::optional<Refusal>& refusal) {
    jobs_.front().done(refusal);
    jobs_.pop_front();
}

}  // namespace chess::server
