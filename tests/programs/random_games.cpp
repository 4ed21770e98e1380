// random-games N: that many seeded games of 80 plies, as a server exports them.
#include "tests/support/random_games.hpp"

#include <iostream>

#include "common/cli/command_line.hpp"
#include "server/domain/match/report.hpp"

int main(int argc, char** argv) {
    return chess::cli::run_program("random-games", [&] {
        std::mt19937 luck(1);
        for (int left = chess::cli::integer_in(argc == 2 ? argv[1] : "", 1, 1'000'000); left > 0; --left)
            std::cout << pgn_of(chess::test::random_match(luck, 80));
        return chess::cli::exit_success;
    });
}
