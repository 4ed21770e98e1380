#pragma once

#include <string>
#include <vector>

namespace chess::client {

/// All of chess-client. Offline play runs `server_command` or, if that is empty, the chess-server that it finds.
int run_client(int argc, const char* const* argv, const std::vector<std::string>& server_command = {});

}  // namespace chess::client
