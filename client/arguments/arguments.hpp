#pragma once

#include "client/model/wording/time_text.hpp"
#include "common/cli/command_line.hpp"
#include "common/engine/search/level.hpp"
#include "proto/core/address.hpp"

// The arguments that the client and the bot share. These throw `cli::UsageError`.

namespace chess::client {

proto::Address address_from(const std::string& value);
Pace pace_from(const std::string& value);
Level level_from(const std::string& value);

/// `--engine` and `--engine-option`, as far as they were given.
struct EngineChoice {
    std::optional<std::string> command;
    std::optional<std::string> settings;

    /// They fill this in, so it must outlive them.
    std::vector<cli::Option> options();
};

}  // namespace chess::client
