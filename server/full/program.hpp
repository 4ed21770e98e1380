#pragma once

#include <span>

#include "server/doors/web/page_files.hpp"

namespace chess::server {

/// All of chess-server, which shows browsers that page. Returns the exit code.
int run_server(int argc, char** argv, std::span<const PageFile> page);

}  // namespace chess::server
