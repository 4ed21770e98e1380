#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "proto/vocabulary.hpp"

namespace chess::server {

struct Options {
    std::optional<std::string> bind;
    std::uint16_t port = proto::default_port;
};

/// Nothing if `--help` or `--version` was answered. Throws `cli::UsageError`.
std::optional<Options> read_options(int argc, const char* const* argv);

}  // namespace chess::server
