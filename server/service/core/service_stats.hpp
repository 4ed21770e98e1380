#pragma once

#include <cstdint>
#include <map>

#include "proto/core/error.hpp"

namespace chess::server {

/// What the service holds now, and has done since it started.
struct ServiceStats {
    std::size_t connections = 0;
    std::size_t games = 0;  ///< In memory.
    std::int64_t moves = 0;
    std::map<proto::ErrorCode, std::int64_t> refusals;
};

}  // namespace chess::server
