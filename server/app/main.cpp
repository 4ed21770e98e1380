#include <csignal>
#include <iostream>

#include <fmt/core.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include "common/cli/command_line.hpp"
#include "server/app/administration.hpp"
#include "server/app/console_log.hpp"
#include "server/app/server.hpp"

namespace chess::server {
namespace {

/// Each connection is an open file, and the usual soft limit is 1,024.
void allow_all_open_files() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

void serve(const Options& options) {
    allow_all_open_files();
    ConsoleLog log;
    Server server(options, log);
    server.loop().watch_signals([&server] { server.credentials().reload(); });
    server.credentials().announce();
    log.info(fmt::format("unfinished games in {}: {}", options.data_dir.string(), server.service().games_in_memory()));
    log.info("listening on " + server.listener().endpoint());
    server.loop().run();
    log.info("stopping");
}

void back_up(const std::filesystem::path& folder, const std::string& file) {
    DataFolder::back_up(folder, file);
    std::cout << "Backed up to " << file << ".\n";
}

void restore(const std::filesystem::path& folder, const std::string& file) {
    const auto aside = DataFolder(folder).restore(file);
    std::cout << "Restored." << (aside ? " The database that was there is in " + aside->string() + "." : "") << '\n';
}

void run(const Options& options) {
    // A peer or a log that has gone, or a file at its size limit, should be a failed write and not the end.
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
    const std::string& subject = options.subject;
    const auto administration = [&] { return Administration(options.data_dir, std::cout); };
    switch (options.task) {
        case Task::serve: return serve(options);
        case Task::backup: return back_up(options.data_dir, subject);
        case Task::restore: return restore(options.data_dir, subject);
        case Task::players: return administration().list_players();
        case Task::create_account: return administration().create_account(subject);
        case Task::delete_account: return administration().delete_account(subject);
        case Task::ban: return administration().set_banned(subject, true);
        case Task::unban: return administration().set_banned(subject, false);
        case Task::reset_password: return administration().reset_password(subject);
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
