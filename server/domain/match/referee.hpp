#pragma once

#include "common/base/result.hpp"
#include "server/domain/match/commands.hpp"
#include "server/domain/match/match.hpp"
#include "server/domain/match/match_context.hpp"

namespace chess::server {

/// What follows from a command: changes, perhaps none, or a refusal.
using Decision = Result<Changes, Refusal>;

/// A decision, and whether it is about the command at all.
struct Ruling {
    Decision decision;
    /// Time ran out before the command arrived. The changes are that ending, and the command is still to be decided.
    bool too_late = false;
};

/// What a guest is told who asks for a rated game.
Refusal needs_account();

/// Changes nothing. The caller stores the changes, and only then applies them.
Ruling decide(const Match& match, const Command& command, const MatchContext& context);

}  // namespace chess::server
