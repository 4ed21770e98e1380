#pragma once

#include <string>

#include "common/cli/command_line.hpp"

namespace chess::cli {

// Scripts that teach a shell a program's options and words, those of its other forms included.

std::string bash_completion(const CommandLine& command_line);
std::string zsh_completion(const CommandLine& command_line);
std::string fish_completion(const CommandLine& command_line);

}  // namespace chess::cli
