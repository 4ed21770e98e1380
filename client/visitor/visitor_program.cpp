#include "client/visitor/visitor_program.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "client/visitor/confinement.hpp"
#include "client/visitor/visitor_client.hpp"
#include "common/cli/command_line.hpp"
#include "proto/core/visit.hpp"

namespace chess::client {
namespace {

/// Parts from the server's terminal, if it has one, and takes the visitor's, so that Ctrl-C and resizing are signalled.
void take_own_terminal() {
    setsid();
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

int serve_visitor(int argc, const char* const* argv) {
    take_own_terminal();
    if (argv[1] == proto::visit::check_argument) {
        confine_this_process();
        return cli::exit_success;
    }
    const auto options = read_options(argc - 1, argv + 1, Settings{.name = "guest"});
    return options ? VisitorClient(*options).run([&] { return frontend_for(*options); }) : cli::exit_success;
}

}  // namespace

bool is_for_a_visitor(int argc, const char* const* argv) {
    return argc > 1 && (argv[1] == proto::visit::play_argument || argv[1] == proto::visit::check_argument);
}

void run_for_visitor(int argc, const char* const* argv) {
    const int status = cli::run_program("chess-client", [&] { return serve_visitor(argc, argv); });
    std::cout.flush();
    std::fflush(stdout);
    std::_Exit(status);
}

}  // namespace chess::client
