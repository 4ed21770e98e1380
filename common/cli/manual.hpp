#pragma once

#include <string>
#include <string_view>

#include "common/cli/command_line.hpp"

namespace chess::cli {

/// A page for section 1, in roff.
std::string manual_page(const CommandLine& command_line, std::string_view version);

}  // namespace chess::cli
