#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "proto/core/vocabulary.hpp"

namespace chess::load {

/// What chess-load is asked to do.
struct Plan {
    int games = 500;
    int plies = 160;  ///< After so many, a game is resigned and the next begun.
    std::int64_t moves = 0;
    std::optional<int> rate;  ///< Moves a second in all. Without one, flat out.
    std::optional<proto::TimeControl> clock;
    bool listed = false;
    bool tls = false;
    bool websocket = false;
    bool heartbeat = false;
    int idle = 0;
    int spectators = 0;

    std::optional<int> relay_bytes;
    std::optional<std::uint16_t> port;
    std::optional<int> pid;
    std::optional<std::string> data_dir;
    bool json = false;
};

/// Nothing if `--help` or `--version` was answered. Throws `cli::UsageError`.
std::optional<Plan> read_plan(int argc, const char* const* argv);

}  // namespace chess::load
