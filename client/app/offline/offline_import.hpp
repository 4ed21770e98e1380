#pragma once

#include <string>
#include <vector>

#include "common/cli/command_line.hpp"

namespace chess::client {

/// `chess-client import-puzzles FILE`: has chess-server import into the folder of the offline games.
class OfflineImport {
public:
    static constexpr std::string_view word = "import-puzzles";

    /// For the manual and for completion too.
    cli::CommandLine form();

    /// The arguments begin with the word. Unless it answers `--help` or throws, this process becomes chess-server.
    /// `is_one_file` is for the client that carries its own server, which has no reader of CSV.
    void run(int argc, const char* const* argv, bool is_one_file);

private:
    std::string file_;
};

}  // namespace chess::client
