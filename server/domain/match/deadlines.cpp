#include "server/domain/match/deadlines.hpp"

#include <algorithm>

#include "common/chess/material.hpp"
#include "server/domain/computer/computer_seat.hpp"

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

std::optional<Clock::Balance> mover_balance(const Match& match, const MatchContext& context) {
    const auto& clock = match.clock();
    if (!clock || !match.is_on_the_clock()) return std::nullopt;
    return clock->charged(match.turn(), context.now.instant, context.seats[match.turn()].lag);
}

std::optional<Instant> pause_ends_at(const Match& match, const MatchContext& context) {
    if (!match.paused_until() || context.is_put_away) return std::nullopt;
    // The computer would answer at once, and so start the clock of an opponent who has yet to come back.
    const Color awaited = is_computers_turn(match) ? opposite(match.turn()) : match.turn();
    return context.seats[awaited].away_since ? match.paused_until() : context.now.instant;
}

Millis time_to_expiry(const Match& match, const MatchContext& context) {
    const bool lapses = is_timed_challenge(match) && match.status() == Status::waiting;
    return match.turn_began().wall + (lapses ? timed_challenge_limit : context.idle_limit) - context.now.wall;
}

}  // namespace

bool is_urgent(const Match& match) {
    return match.is_on_the_clock() || awaits_first_move(match);
}

std::optional<Instant> first_move_deadline(const Match& match) {
    if (!awaits_first_move(match) || match.paused_until()) return std::nullopt;
    return match.turn_began().instant + first_move_limit;
}

std::optional<Instant> claimable_from(const Match& match, Color absent, const MatchContext& context) {
    const auto& away_since = context.seats[absent].away_since;
    const auto& control = match.terms().time_control;
    if (!away_since || !control || !match.is_on_the_clock() || match.paused_until()) return std::nullopt;
    return std::max(*away_since, match.running_since()) + grace_for(*control);
}

bool has_expired(const Match& match, const MatchContext& context) {
    return match.status() != Status::finished && !is_urgent(match) && time_to_expiry(match, context) <= Millis::zero();
}

std::optional<Ended> overdue(const Match& match, const MatchContext& context) {
    if (const auto balance = mover_balance(match, context); balance && balance->left == Millis::zero()) {
        return ending(match, forfeit_to(match, opposite(match.turn()), Reason::timeout), context);
    }
    if (const auto due = first_move_deadline(match); due && context.now.instant >= *due) return Ended{no_result()};
    return std::nullopt;
}

Changes due_changes(const Match& match, const MatchContext& context) {
    if (const auto ended = overdue(match, context)) return {*ended};
    if (const auto end = pause_ends_at(match, context)) {
        return context.now.instant >= *end ? Changes{Resumed{mover_balance(match, context)}} : Changes{};
    }
    if (!has_expired(match, context)) return {};
    return {
        Ended{match.both_have_moved() ? forfeit_to(match, opposite(match.turn()), Reason::abandonment) : no_result()}};
}

std::optional<Instant> next_deadline(const Match& match, const MatchContext& context) {
    if (match.status() == Status::finished) return std::nullopt;
    if (match.paused_until()) return pause_ends_at(match, context);
    if (awaits_first_move(match)) return first_move_deadline(match);
    if (const auto& clock = match.clock(); clock && clock->running())
        return clock->flag_falls_at(context.seats[match.turn()].lag);
    // The monotonic clock stands while the machine sleeps, so the calendar is looked at again every hour.
    return context.now.instant + std::min<Millis>(time_to_expiry(match, context), std::chrono::hours(1));
}

Ended ending(const Match& match, const Outcome& outcome, const MatchContext& context) {
    return {.outcome = outcome, .clock = mover_balance(match, context)};
}

Outcome forfeit_to(const Match& match, Color winner, Reason reason) {
    return can_mate(match.game().position(), winner) ? win_for(winner, reason) : draw_by(reason);
}

}  // namespace chess::server
