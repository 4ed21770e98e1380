#pragma once

#include <list>
#include <set>
#include <string>

#include "bot.hpp"

namespace chess::sim {

/// Holds all that the bots were told against what the store has, once the world has come to rest.
std::set<std::string> audit(World& world, const std::list<Bot>& bots);

}  // namespace chess::sim
