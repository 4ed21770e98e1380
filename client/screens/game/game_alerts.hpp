#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/context.hpp"

namespace chess::client {

/// The offers that stand, the one to answer first.
std::vector<Alert> offer_alerts(const Context& context, const OpenGame& open);

/// Those, and what else the player should know beyond the board, the most pressing first: a stopped clock, looking at
/// the past, a premove, an absent player, a first move that is due.
std::vector<Alert> game_alerts(const Context& context, const OpenGame& open);

/// How to have a finished game analysed. Empty if it cannot be, or is not the screen that shows.
std::string analysis_offer(const Context& context, const OpenGame& open);

/// When a clock or a countdown will next read differently.
std::optional<Instant> next_tick_of(const OpenGame& open, Instant now);

}  // namespace chess::client
