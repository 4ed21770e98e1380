#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "common/openings/opening_book.hpp"
#include "common/variants/catalog.hpp"
#include "server/app/commands/command_options.hpp"
#include "server/app/console_log.hpp"
#include "server/app/engine_options.hpp"
#include "server/app/server_certificate.hpp"
#include "server/doors/listener/listener.hpp"
#include "server/doors/listener/site_address.hpp"
#include "server/doors/listener/ssh_limits.hpp"
#include "server/service/core/limits.hpp"

namespace chess::server {

struct Options {
    CommandOptions command;
    std::filesystem::path data_dir;
    std::optional<std::string> database;  ///< A URL of PostgreSQL, in place of SQLite. It may hold a password.
    ListenerOptions listener;
    Limits limits;
    bool is_club_code_empty = false;  ///< A code was meant and has gone missing, so registration is closed.
    std::optional<std::string> public_address;
    std::optional<SiteAddress> public_url;
    bool no_web = false;
    bool no_ssh = false;
    SshLimits ssh;
    std::optional<CertificateFiles> certificate;
    MetricsOptions metrics;
    LogOptions log;
    EngineOptions engines;
    VariantCatalog variants;
    std::optional<std::filesystem::path> openings;  ///< Nothing for the installed book, and empty for none.
    std::shared_ptr<const OpeningBook> ready_book;  ///< Those openings, if they have been read ahead of a take-over.

    /// Reads the book, which only some commands need. Throws `std::runtime_error` if the one that is named is no book.
    OpeningBook read_openings() const;
};

/// From flags, the environment and a file, in that order. Nothing if `--help` or `--version` was answered. Throws
/// `cli::UsageError`.
std::optional<Options> read_options(int argc, const char* const* argv);

}  // namespace chess::server
