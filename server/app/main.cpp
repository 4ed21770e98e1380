#include <iostream>

#include "common/cli/command_line.hpp"
#include "server/app/server.hpp"

int main(int argc, char** argv) {
    using namespace chess;
    return cli::run_program("chess-server", [&] {
        if (const auto options = server::read_options(argc, argv)) {
            server::Server server(*options);
            server.loop().stop_on_signals();
            std::cerr << "listening on " + server.listener().endpoint() + '\n';
            server.loop().run();
        }
        return cli::exit_success;
    });
}
