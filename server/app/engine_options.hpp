#pragma once

#include <string>
#include <vector>

#include "common/cli/command_line.hpp"

namespace chess::server {

/// The engines that play as the computer, and analyse games.
struct EngineOptions {
    int count = 1;
    std::string command;   ///< Empty for Stockfish, if it is there.
    std::string settings;  ///< Such as "Threads=2,Hash=64".
};

/// The rows of the command line that fill them in.
std::vector<cli::Option> engine_options(EngineOptions& engines);

}  // namespace chess::server
