#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/arguments/arguments.hpp"
#include "client/core/context.hpp"
#include "client/lichess/site.hpp"
#include "common/engine/uci/uci_text.hpp"
#include "common/notation/piece_letters.hpp"
#include "common/variants/catalog.hpp"
#include "proto/core/address.hpp"

namespace chess::client {

/// What `--export` is to write.
struct Export {
    std::string file;
    std::optional<proto::GameCode> game;
    bool may_overwrite = false;
};

/// The command line of chess-client, checked, with defaults from the settings.
struct Options {
    proto::Address server;
    std::string name;
    bool ascii = false;
    bool text = false;
    bool plain = false;
    std::optional<proto::Address> forget;
    std::optional<lichess::Site> lichess;  ///< It takes the place of the server.
    bool logs_out = false;
    Destination destination;
    std::optional<Pace> pace;                  ///< Nothing keeps the one that was used last.
    proto::VariantName variant;                ///< Online it may be one that only the server has.
    VariantCatalog variants;                   ///< Those that can be played offline.
    std::optional<std::string> variants_file;  ///< Where more of them came from.
    proto::SeatChoice seat = proto::SeatChoice::random;
    ServerKind server_kind = ServerKind::online;
    bool needs_server = false;  ///< It was named, or something was asked of it.
    std::optional<Level> computer;
    int offline_folder = 1;
    EngineChoice engine;
    std::optional<Export> export_job;
    std::optional<std::string> review;
    bool list = false;
    std::string encoding;  ///< Of the PGN files that are read. Empty if none was named.
    PieceLetters piece_letters;
    std::shared_ptr<const OpeningBook> openings;  ///< Null unless the command line named one.
    std::string openings_path;

    std::vector<std::string> server_command;  ///< For offline play. Empty to look for chess-server.
};

/// Nothing if `--help` or `--version` was answered. Throws `cli::UsageError`.
std::optional<Options> read_options(int argc, const char* const* argv, const Settings& settings);

/// The engine's command and its options: from the command line, or else from the settings.
std::pair<std::string, std::string> engine_choice(const Options& options, const Settings& settings);
Result<EngineCommand, std::string> find_engine(const Options& options, const Settings& settings);

}  // namespace chess::client
