#include "server/full/program.hpp"

#include <iostream>
#include <span>

#include <unistd.h>

#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "common/io/child_process.hpp"
#include "server/app/commands/club_exports.hpp"
#include "server/app/commands/member_import.hpp"
#include "server/app/commands/operator_commands.hpp"
#include "server/app/commands/restore_command.hpp"
#include "server/app/console_log.hpp"
#include "server/full/full_server.hpp"
#include "server/full/member_file.hpp"
#include "server/full/pair_command.hpp"
#include "server/full/puzzle_import.hpp"
#include "server/full/shared_server.hpp"
#include "server/storage/postgres/postgres_database.hpp"
#include "server/storage/sqlite/sqlite_database.hpp"

namespace chess::server {
namespace {

void serve(const Options& options, std::span<const PageFile> page) {
    ConsoleLog log(options.log);
    const auto client_program = io::program_beside_this_one("chess-client");
    if (options.database) return SharedServer(options, page, client_program, log).run();
    FullServer server(options, page, log);
    server.open_ssh_door(options, client_program, log);
    server.core().run();
}

std::unique_ptr<Database> database_of(const Options& options) {
    if (options.database) return std::make_unique<PostgresDatabase>(PostgresUrl(*options.database), options.data_dir);
    return std::make_unique<SqliteDatabase>(options.data_dir);
}

void back_up(const Database& database, const std::string& file) {
    database.back_up(file);
    std::cout << "Backed up to " << file << ".\n";
}

void import_players(const Options& options, const std::string& file) {
    const MemberList list = read_member_file(file, std::cerr);
    const auto page = options.public_url ? std::optional(options.public_url->str()) : std::nullopt;
    MemberImport(*database_of(options), page).run(list, std::cout, std::cerr);
}

void import_puzzles(const Options& options, const std::string& file) {
    const auto database = database_of(options);
    // Someone who plays offline has no server to start once first.
    if (options.limits.offline) database->create();
    PuzzleImport(*database, std::cerr, isatty(STDERR_FILENO) != 0).run(file, std::cout);
}

void print_address(const ListenerOptions& listener) {
    if (listener.port == 0) throw std::runtime_error("with port 0, only the server's log says which port it took");
    std::cout << (is_every_address(listener.address) ? "127.0.0.1" : listener.address.value_or("")) << ' '
              << listener.port << '\n';
}

void do_task(const Options& options, std::span<const PageFile> page) {
    const CommandOptions& command = options.command;
    const std::string subject = command.subject.value_or("");
    const auto commands = [&] { return OperatorCommands(*database_of(options), std::cout); };
    const auto exports = [&] { return ClubExports(*database_of(options), std::cout); };
    switch (command.task) {
        case Task::serve: return serve(options, page);
        case Task::address: return print_address(options.listener);
        case Task::pair: return print_next_round(subject, std::cout);
        case Task::backup: return back_up(*database_of(options), subject);
        case Task::restore:
            if (command.dry_run) return preview_restore(*database_of(options), subject, std::cout);
            return restore(*database_of(options), subject, std::cout);
        case Task::players: return commands().list_players();
        case Task::create_account: return commands().create_account(subject);
        case Task::delete_account: return commands().delete_account(subject);
        case Task::ban: return commands().ban(subject, command.reason, command.hours);
        case Task::unban: return commands().unban(subject);
        case Task::organiser: return commands().set_organiser(subject, !command.revoke);
        case Task::reset_password: return commands().reset_password(subject);
        case Task::create_token: return commands().create_token(subject, command.token);
        case Task::motd:
            if (!command.subject) return commands().print_message_of_the_day();
            return commands().set_message_of_the_day(subject);
        case Task::import_players: return import_players(options, subject);
        case Task::import_puzzles: return import_puzzles(options, subject);
        case Task::export_games: return exports().print_games(command.games, options.read_openings());
        case Task::export_ratings: return exports().print_ratings();
        case Task::acts: return exports().print_acts();
    }
}

/// Any other complaint about it would repeat it, with its password.
void refuse_stray_url(std::span<char* const> arguments) {
    std::string_view previous;
    for (const std::string_view argument : arguments) {
        const std::string lower = text::lowercase(argument);
        const bool has_url =
            lower.find("postgresql://") != std::string::npos || lower.find("postgres://") != std::string::npos;
        if (has_url && previous != "--database" && !argument.starts_with("--database="))
            throw cli::UsageError("a URL of PostgreSQL goes after --database, as an argument of its own");
        previous = argument;
    }
}

}  // namespace

int run_server(int argc, char** argv, std::span<const PageFile> page) {
    return cli::run_program("chess-server", [&] {
        refuse_stray_url({argv, static_cast<std::size_t>(argc)});
        const auto options = read_options(argc, argv);
        if (!options) return cli::exit_success;
        prepare_process();
        do_task(*options, page);
        // An export that a full disk cut short must not pass for whole.
        if (!std::cout.flush()) throw std::runtime_error("not all of the output could be written");
        return cli::exit_success;
    });
}

}  // namespace chess::server
