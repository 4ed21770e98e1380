// mine-puzzles: prints puzzles from games that Stockfish plays against itself. See scripts/mine-puzzles.
#include <cstdio>

#include <fmt/core.h>

#include "common/cli/command_line.hpp"
#include "common/puzzles/starter_puzzles.hpp"
#include "tests/bench/puzzles/miner.hpp"

namespace chess {
namespace {

int mine_puzzles(int argc, const char* const* argv) {
    int seed = 1;
    int count = 260;
    const auto number = [](std::string name, std::string help, int& target) {
        return cli::Option{.name = std::move(name),
                           .value_name = "N",
                           .help = std::move(help),
                           .apply = [&target](const std::string& text) { target = cli::integer_in(text, 1, 100'000); }};
    };
    const cli::CommandLine command_line{
        .program = "mine-puzzles",
        .summary = "Prints puzzles from games that Stockfish plays against itself.",
        .examples = "  mine-puzzles --seed 2 --count 20",
        .options = {number("--seed", "Of the games", seed), number("--count", "At least so many puzzles", count)}};
    if (!command_line.parse(argc, argv)) return cli::exit_success;

    Miner miner(static_cast<unsigned>(seed), count / 10 + 1);
    for (int games = 1, found = 0; found < count; ++games) {
        for (const Puzzle& puzzle : miner.mine_a_game()) {
            fmt::print("{}", puzzle_table_row(puzzle));
            ++found;
        }
        std::fflush(stdout);
        fmt::print(stderr, "{} puzzles from {} games\n", found, games);
    }
    return cli::exit_success;
}

}  // namespace
}  // namespace chess

int main(int argc, char** argv) {
    return chess::cli::run_program("mine-puzzles", [&] { return chess::mine_puzzles(argc, argv); });
}
