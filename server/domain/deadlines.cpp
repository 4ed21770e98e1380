#include "server/domain/deadlines.hpp"

#include <algorithm>

#include "common/chess/material.hpp"

namespace chess::server {
namespace {

bool is_timed_challenge(const Match& match) {
    return match.terms().challenged && match.terms().time_control;
}

bool awaits_first_move(const Match& match) {
    return (match.terms().from_seek || is_timed_challenge(match)) && match.status() == Status::active &&
           !match.both_have_moved();
}

Millis grace_for(const TimeControl& control) {
    constexpr std::chrono::seconds shortest{40};
    const proto::Speed speed = speed_of(control);
    if (speed == proto::Speed::classical) return 3 * shortest;
    return speed == proto::Speed::rapid ? 2 * shortest : shortest;
}

std::optional<Clock::Account> mover_account(const Match& match, const Situation& situation) {
    const auto& clock = match.clock();
    if (!clock || !match.is_on_the_clock()) return std::nullopt;
    return clock->charged(match.turn(), situation.now.instant, situation.seats[match.turn()].lag);
}

std::optional<Instant> pause_ends_at(const Match& match, const Situation& situation) {
    if (!match.paused_until() || situation.is_put_away) return std::nullopt;
    return situation.seats[match.turn()].away_since ? match.paused_until() : situation.now.instant;
}

Millis time_to_expiry(const Match& match, const Situation& situation) {
    const bool lapses = is_timed_challenge(match) && match.status() == Status::waiting;
    return match.turn_began().wall + (lapses ? timed_challenge_limit : situation.idle_limit) - situation.now.wall;
}

}  // namespace

bool is_urgent(const Match& match) {
    return match.is_on_the_clock() || awaits_first_move(match);
}

std::optional<Instant> first_move_deadline(const Match& match) {
    if (!awaits_first_move(match) || match.paused_until()) return std::nullopt;
    return match.turn_began().instant + first_move_limit;
}

std::optional<Instant> claimable_from(const Match& match, Color absent, const Situation& situation) {
    const auto& away_since = situation.seats[absent].away_since;
    const auto& control = match.terms().time_control;
    if (!away_since || !control || !match.is_on_the_clock() || match.paused_until()) return std::nullopt;
    return std::max(*away_since, match.running_since()) + grace_for(*control);
}

bool has_expired(const Match& match, const Situation& situation) {
    return match.status() != Status::finished && !is_urgent(match) &&
           time_to_expiry(match, situation) <= Millis::zero();
}

std::optional<Ended> overdue(const Match& match, const Situation& situation) {
    if (const auto account = mover_account(match, situation); account && account->left == Millis::zero()) {
        return ending(match, forfeit_to(match, opposite(match.turn()), Reason::timeout), situation);
    }
    if (const auto due = first_move_deadline(match); due && situation.now.instant >= *due) return Ended{no_result()};
    return std::nullopt;
}

Changes due_changes(const Match& match, const Situation& situation) {
    if (const auto ended = overdue(match, situation)) return {*ended};
    if (const auto end = pause_ends_at(match, situation)) {
        return situation.now.instant >= *end ? Changes{Resumed{mover_account(match, situation)}} : Changes{};
    }
    if (!has_expired(match, situation)) return {};
    return {
        Ended{match.both_have_moved() ? forfeit_to(match, opposite(match.turn()), Reason::abandonment) : no_result()}};
}

std::optional<Instant> next_deadline(const Match& match, const Situation& situation) {
    if (match.status() == Status::finished) return std::nullopt;
    if (match.paused_until()) return pause_ends_at(match, situation);
    if (awaits_first_move(match)) return first_move_deadline(match);
    if (const auto& clock = match.clock(); clock && clock->running())
        return clock->flag_falls_at(situation.seats[match.turn()].lag);
    // The monotonic clock stands while the machine sleeps, so the calendar is looked at again every hour.
    return situation.now.instant + std::min<Millis>(time_to_expiry(match, situation), std::chrono::hours(1));
}

Ended ending(const Match& match, const Outcome& outcome, const Situation& situation) {
    return {.outcome = outcome, .clock = mover_account(match, situation)};
}

Outcome forfeit_to(const Match& match, Color winner, Reason reason) {
    return can_mate(match.game().position(), winner) ? win_for(winner, reason) : draw_by(reason);
}

}  // namespace chess::server
