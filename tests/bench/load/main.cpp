#include <csignal>
#include <iostream>

#include "common/base/environment.hpp"
#include "common/cli/command_line.hpp"
#include "tests/bench/load/run.hpp"

int main(int argc, char** argv) {
    using namespace chess;
    return cli::run_program("chess-load", [&] {
        const auto plan = load::read_plan(argc, argv);
        if (!plan) return cli::exit_success;
        std::signal(SIGPIPE, SIG_IGN);
        allow_all_open_files();
        const load::Report report = load::run(*plan);
        std::cout << (plan->json ? report.json() : report.table());
        return report.error_count() == 0 ? cli::exit_success : cli::exit_failure;
    });
}
