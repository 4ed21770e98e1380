#pragma once

#include <string>
#include <vector>

#include "client/core/context.hpp"

namespace chess::client {

/// The commands, settings, variants and legal moves that begin with what has been typed, sorted.
std::vector<std::string> completions(const Context& context, const std::string& typed);

/// Whether the text is a legal move, and no other move is written by going on from it.
bool can_mean_nothing_else(const Position& position, const std::string& typed);

}  // namespace chess::client
