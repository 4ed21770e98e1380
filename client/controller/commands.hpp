#pragma once

#include <string>

#include "client/controller/context.hpp"

namespace chess::client {

/// Carries out a typed line: a command if its first word names one, else a move.
void run_command(Context& context, const std::string& line);

}  // namespace chess::client
