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
    if (match.both_have_moved() || match.status() != Status::active) return false;
    const Opened& terms = match.terms();
    return terms.first_move_limit || (terms.from_seek && !terms.days) || is_timed_challenge(match);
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
    if (const auto due = match.move_due()) return *due - context.now.wall;
    const bool lapses = is_timed_challenge(match) && match.status() == Status::waiting;
    return match.turn_began().wall + (lapses ? timed_challenge_limit : context.idle_limit) - context.now.wall;
}

/// The side to move has let the game lie.
Ended lost_by_default(const Match& match, Reason reason) {
    return {match.both_have_moved() ? forfeit_to(match, opposite(match.turn()), reason) : no_result()};
}

Resumed resumption(const Match& match, const MatchContext& context) {
    return {.clock = mover_balance(match, context), .grace = time_for_move(match, context.now.wall)};
}

}  // namespace

bool is_urgent(const Match& match) {
    return match.is_on_the_clock() || awaits_first_move(match);
}

std::optional<Instant> first_move_deadline(const Match& match) {
    if (!awaits_first_move(match) || match.paused_until()) return std::nullopt;
    return match.turn_began().instant + match.terms().first_move_limit.value_or(first_move_limit);
}

bool is_past_move_due(const Match& match, WallTime now) {
    const auto due = match.move_due();
    return due && now >= *due;
}

std::optional<Millis> time_for_move(const Match& match, WallTime now) {
    const auto due = match.move_due();
    if (!due) return std::nullopt;
    return match.paused_until() ? Millis(correspondence_grace) : std::max(*due - now, Millis::zero());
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
    if (is_past_move_due(match, context.now.wall) && !match.paused_until())
        return lost_by_default(match, Reason::timeout);
    return std::nullopt;
}

Changes due_changes(const Match& match, const MatchContext& context) {
    if (const auto ended = overdue(match, context)) return {*ended};
    if (const auto end = pause_ends_at(match, context)) {
        return context.now.instant >= *end ? Changes{resumption(match, context)} : Changes{};
    }
    if (match.paused_until() || !has_expired(match, context)) return {};
    return {lost_by_default(match, Reason::abandonment)};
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
    return can_win(match.game().position(), winner) ? win_for(winner, reason) : draw_by(reason);
}

}  // namespace chess::server
