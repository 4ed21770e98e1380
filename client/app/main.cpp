#include <iostream>

#include "client/app/client.hpp"
#include "common/cli/command_line.hpp"

int main(int argc, char** argv) {
    using namespace chess;
    return cli::run_program("chess-client", [&] {
        const auto options = client::read_options(argc, argv);
        if (!options) return cli::exit_success;
        client::Client client(*options);
        const client::Exit exit = client.run();
        // Said while the client still stands: tearing it down may have to wait for a slow name lookup.
        if (!exit.message.empty())
            (exit.failed ? std::cerr << "chess-client: " : std::cout) << exit.message << std::endl;
        return exit.failed ? cli::exit_failure : cli::exit_success;
    });
}
