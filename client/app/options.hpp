#pragma once

#include <optional>
#include <string>

#include "client/controller/conversation.hpp"
#include "proto/address.hpp"

namespace chess::client {

struct Options {
    proto::Address server;
    std::string name;
    bool ascii = false;
    bool text = false;
    bool plain = false;
    std::optional<proto::Address> forget;
    Destination destination;
    std::optional<Pace> pace;  ///< Nothing keeps the one that was used last.
};

/// Nothing if `--help` or `--version` was answered. Throws `cli::UsageError`.
std::optional<Options> read_options(int argc, const char* const* argv, const Settings& settings);

}  // namespace chess::client
