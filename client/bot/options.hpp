#pragma once

#include "client/engine/bot.hpp"
#include "common/cli/command_line.hpp"

namespace chess::client {

/// The command line of chess-bot, checked.
struct BotOptions {
    EnginePlayer::Config config;
    Bot::Policy policy;
};

/// Nothing if `--help` or `--version` was answered. Throws `cli::UsageError`, or `std::runtime_error` if an engine
/// that it names is not there.
std::optional<BotOptions> read_bot_options(int argc, const char* const* argv);

}  // namespace chess::client
