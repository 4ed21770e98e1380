#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "server/app/credentials.hpp"
#include "server/net/listener.hpp"
#include "server/service/limits.hpp"

namespace chess::server {

struct Options {
    enum class Task : std::uint8_t { serve, backup, restore };

    Task task = Task::serve;
    std::filesystem::path file;  ///< What `backup` writes and `restore` reads.
    std::filesystem::path data_dir;
    ListenerOptions listener;
    Limits limits;
    std::optional<std::string> public_address;
    std::optional<CertificateFiles> certificate;
};

/// From flags, the environment and a file, in that order. Nothing if `--help` or `--version` was answered. Throws
/// `cli::UsageError`.
std::optional<Options> read_options(int argc, const char* const* argv);

}  // namespace chess::server
