#include "client/app/offline/offline_import.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <unistd.h>

#include "client/app/offline/offline_host.hpp"
#include "common/base/environment.hpp"

namespace chess::client {

cli::CommandLine OfflineImport::form() {
    return {.program = "chess-client import-puzzles",
            .summary = "Adds the puzzles of Lichess's CSV file to those that you solve offline.",
            .examples = "Examples:\n  chess-client import-puzzles lichess_db_puzzle.csv.zst",
            .options = {{"FILE", cli::Option::Takes::value, "", "The file, perhaps compressed, or - for standard input",
                         [this](const std::string& value) { file_ = value; }}}};
}

void OfflineImport::run(int argc, const char* const* argv, bool is_one_file) {
    if (!form().parse(argc, argv)) return;
    if (file_.empty()) throw cli::UsageError("name the CSV FILE");
    const auto data = data_folder();
    if (!data) throw std::runtime_error("HOME is not set, so there is nowhere to keep offline puzzles");
    const std::string folder = *data / "offline" / "1";
    if (is_one_file) {
        throw std::runtime_error(
            "the one-file client lacks libcsv, which reads the file; use the chess-client that comes with "
            "chess-server, whose offline puzzles are the same");
    }
    const std::string server = server_program();
    const std::string verb(word);
    const std::array<const char*, 8> command{server.c_str(), verb.c_str(), "--offline",   "--data-dir",
                                             folder.c_str(), "--",         file_.c_str(), nullptr};
    execv(server.c_str(), const_cast<char* const*>(command.data()));
    throw std::system_error(errno, std::generic_category(), "cannot run " + server);
}

}  // namespace chess::client
