#pragma once

#include <optional>

#include "server/domain/match/match.hpp"
#include "server/domain/match/match_context.hpp"

// What the passing of time does to a match.
namespace chess::server {

/// How long a timed challenge waits. An untimed one waits as long as any invitation.
inline constexpr std::chrono::minutes timed_challenge_limit{5};

/// For each first move of a game from a seek or a timed challenge. A tournament sets its own.
inline constexpr std::chrono::seconds first_move_limit{30};

/// For a correspondence move that fell due while nobody could move. It outlasts a night, or a day at work.
inline constexpr std::chrono::hours correspondence_grace{12};

/// Whether seconds count: a clock runs, or a first move is awaited. A pause does not change the answer.
bool is_urgent(const Match& match);

/// Nothing unless a first move is awaited and time is running.
std::optional<Instant> first_move_deadline(const Match& match);

/// Whether a correspondence game's days for a move are up. A pause does not change the answer.
bool is_past_move_due(const Match& match, WallTime now);

/// What is left of those days, or will be when a pause ends. Nothing in any other game.
std::optional<Millis> time_for_move(const Match& match, WallTime now);

/// From when the opponent of an absent player may claim the game. Nothing if they never may as things stand.
std::optional<Instant> claimable_from(const Match& match, Color absent, const MatchContext& context);

/// Whether the game has gone without a move for longer than it is kept.
bool has_expired(const Match& match, const MatchContext& context);

/// The ending that comes before any request: a fallen flag, or a move that did not come by its deadline.
std::optional<Ended> overdue(const Match& match, const MatchContext& context);

/// All that is due by now: an ending, the end of a pause, or nothing.
Changes due_changes(const Match& match, const MatchContext& context);

/// When `due_changes` will next have something, if the situation stays as it is.
std::optional<Instant> next_deadline(const Match& match, const MatchContext& context);

/// Ends the game now, with the clock as it stands.
Ended ending(const Match& match, const Outcome& outcome, const MatchContext& context);

/// A win, or a draw if the winner could never mate.
Outcome forfeit_to(const Match& match, Color winner, Reason reason);

}  // namespace chess::server
