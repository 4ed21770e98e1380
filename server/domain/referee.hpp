#pragma once

#include "common/base/result.hpp"
#include "server/domain/commands.hpp"
#include "server/domain/match.hpp"

namespace chess::server {

/// What follows from a command: changes, perhaps none, or a refusal.
using Decision = Result<Changes, Refusal>;

/// Changes nothing. The caller stores the changes, and only then applies them.
Decision decide(const Match& match, const Command& command, const Moment& now);

}  // namespace chess::server
