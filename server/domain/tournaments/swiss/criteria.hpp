#pragma once

#include "server/domain/tournaments/swiss/bracket.hpp"

// The pairing criteria, numbered C1 to C21 as in the rules.
namespace chess::server::dutch {

/// C1 and C3, which are never broken. C2 is `Player::may_have_bye`.
bool may_meet(const Player& one, const Player& other);

/// Keeps the candidates that do best for the bracket on C6 to C21, the weightiest first.
void apply_quality_criteria(const Bracket& bracket, Candidates& candidates);

}  // namespace chess::server::dutch
