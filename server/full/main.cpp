#include <iostream>

#include "common/cli/command_line.hpp"
#include "common/io/child_process.hpp"
#include "server/app/console_log.hpp"
#include "server/app/operator_commands.hpp"
#include "server/full/full_server.hpp"

namespace chess::server {
namespace {

void serve(const Options& options) {
    ConsoleLog log(options.log);
    FullServer server(options, built_in_page(), log);
    server.open_ssh_door(options, io::program_beside_this_one("chess-client"), log);
    server.core().run();
}

void back_up(const std::filesystem::path& folder, const std::string& file) {
    DataFolder::back_up(folder, file);
    std::cout << "Backed up to " << file << ".\n";
}

void restore(const std::filesystem::path& folder, const std::string& file) {
    const auto aside = DataFolder(folder).restore(file);
    std::cout << "Restored." << (aside ? " The database that was there is in " + aside->string() + "." : "") << '\n';
}

void print_address(const ListenerOptions& listener) {
    if (listener.port == 0) throw std::runtime_error("with port 0, only the server's log says which port it took");
    std::cout << (is_every_address(listener.address) ? "127.0.0.1" : listener.address.value_or("")) << ' '
              << listener.port << '\n';
}

void run(const Options& options) {
    prepare_process();
    const std::string& subject = options.subject;
    const auto commands = [&] { return OperatorCommands(options.data_dir, std::cout); };
    switch (options.task) {
        case Task::serve: return serve(options);
        case Task::address: return print_address(options.listener);
        case Task::backup: return back_up(options.data_dir, subject);
        case Task::restore: return restore(options.data_dir, subject);
        case Task::players: return commands().list_players();
        case Task::create_account: return commands().create_account(subject);
        case Task::delete_account: return commands().delete_account(subject);
        case Task::ban: return commands().set_banned(subject, true);
        case Task::unban: return commands().set_banned(subject, false);
        case Task::organiser: return commands().set_organiser(subject, !options.revoke);
        case Task::reset_password: return commands().reset_password(subject);
    }
}

}  // namespace
}  // namespace chess::server

int main(int argc, char** argv) {
    return chess::cli::run_program("chess-server", [&] {
        if (const auto options = chess::server::read_options(argc, argv)) chess::server::run(*options);
        return chess::cli::exit_success;
    });
}
