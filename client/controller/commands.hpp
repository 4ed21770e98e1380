#pragma once

#include <string>

#include "client/controller/context.hpp"

namespace chess::client {

/// Whether the line's first word names a command. A colon before it does no harm.
bool is_command(const std::string& line);

/// Carries out a typed line: a command if it is one, else a move.
void run_command(Context& context, const std::string& line);

}  // namespace chess::client
