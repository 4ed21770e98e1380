#include "client/app/program.hpp"

#include <csignal>
#include <iostream>

#include "client/app/files/game_list.hpp"
#include "client/app/local_client.hpp"
#include "client/app/offline/offline_import.hpp"
#include "client/lichess/login/login.hpp"
#include "client/saved_state/certificate_check.hpp"
#include "common/base/environment.hpp"
#include "common/cli/command_line.hpp"

namespace chess::client {
namespace {

/// Throws what is wrong with it, which is better said now than when it first has to move.
void try_engine(const Options& options, const Settings& settings) {
    const auto [named, engine_options] = engine_choice(options, settings);
    const auto roster = EngineRoster::find(named, engine_options);
    if (!roster) throw std::runtime_error(roster.error());
    const EngineCommand* command = roster->for_standard_chess();
    if (command == nullptr) return;
    std::signal(SIGPIPE, SIG_IGN);
    ClientLoop loop;
    UciEngine engine(loop, *command, {});
    std::optional<std::string> failure;
    engine.identify([&](const Result<EngineTraits, std::string>& traits) {
        if (!traits) failure = traits.error();
        loop.stop();
    });
    loop.run();
    if (failure) throw std::runtime_error(*failure);
}

/// Logs in, plays, and does both again whenever the site refuses the login.
int play_on_site(Options options, lichess::Login& login, const std::optional<std::filesystem::path>& settings_file) {
    while (!options.logs_out) {
        LocalClient client(options, SavedState(SettingsFile(settings_file)), login.obtain());
        const int status = client.run([&] { return frontend_for(options); });
        const auto& ending = client.end_of_login();
        if (!ending) return status;
        if (ending->cause == lichess::Ending::Cause::logged_out) break;
        login.on_refused(ending->sentence);
        options.destination = {};
    }
    std::cout << login.log_out() << '\n';
    return cli::exit_success;
}

int run(int argc, const char* const* argv, const std::vector<std::string>& server_command) {
    if (argc > 1 && argv[1] == OfflineImport::word) {
        OfflineImport().run(argc - 1, argv + 1, !server_command.empty());
        return cli::exit_success;
    }
    const auto folder = config_folder();
    const auto settings_file = folder ? std::optional(*folder / "settings.toml") : std::nullopt;
    const SettingsFile settings(settings_file);
    auto options = read_options(argc, argv, settings.settings());
    if (!options) return cli::exit_success;
    options->server_command = server_command;
    if (options->forget) {
        std::cout << forget_certificate(*options->forget) << '\n';
        return cli::exit_success;
    }
    if (options->list && options->review)
        return list_games(*options->review, options->encoding, options->piece_letters) ? cli::exit_success
                                                                                       : cli::exit_failure;
    // Before any engine starts, which would otherwise inherit the token.
    std::optional<lichess::Login> login;
    if (const auto& site = options->lichess) login.emplace(*site);
    if (options->computer || options->engine.command || options->engine.settings)
        try_engine(*options, settings.settings());

    // Here as well as on the screen, since it may be why the wrong server is tried.
    if (const auto& mistake = settings.mistake(); mistake && !options->text)
        std::cerr << "chess-client: " << text::printable(*mistake) << '\n';

    if (login) return play_on_site(*options, *login, settings_file);
    return LocalClient(*options, SavedState(settings)).run([&] { return frontend_for(*options); });
}

}  // namespace

int run_client(int argc, const char* const* argv, const std::vector<std::string>& server_command) {
    return cli::run_program("chess-client", [&] { return run(argc, argv, server_command); });
}

}  // namespace chess::client
