#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds what an organiser does to run a tournament: pairing, starting, results, ending and publishing.
void add_running_of_rounds(CommandTable& commands);

}  // namespace chess::client
