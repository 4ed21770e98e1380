// chess-level-bench: each level of the computer against the one two below.
#include <csignal>

#include <fmt/format.h>

#include "common/chess/setup.hpp"
#include "common/cli/command_line.hpp"
#include "common/engine/search/strength.hpp"
#include "common/engine/uci/uci_engine.hpp"

namespace chess {
namespace {

using namespace std::chrono_literals;

constexpr int games_in_a_match = 10;

Move ask(io::Loop& loop, Engine& engine, Search search) {
    std::optional<SearchResult> given;
    engine.search(std::move(search), {.on_done = [&](const SearchResult& answer) {
                      given = answer;
                      loop.stop();
                  }});
    loop.run();
    if (!given || !*given) throw std::runtime_error(given ? given->error() : "no answer");
    return **given;
}

/// The winner, if there is one. Running out of time loses.
std::optional<Color> play_game(const EngineCommand& command, ByColor<Level> levels, std::mt19937& random) {
    io::Loop loop;
    ByColor<UciEngine> engines{UciEngine(loop, command, {}), UciEngine(loop, command, {})};
    Search::Clocks clocks{.left = {5s, 5s}, .increment = 50ms};
    Game game(standard_start());
    while (!game.outcome()) {
        const Color turn = game.position().turn();
        const Instant began = std::chrono::steady_clock::now();
        const Move best = ask(loop, engines[turn], search_at(levels[turn], game, clocks));
        if (game.ply() >= 2) clocks.left[turn] -= elapsed(began, std::chrono::steady_clock::now());
        if (clocks.left[turn] <= 0ms) return opposite(turn);
        clocks.left[turn] += clocks.increment;
        game.play_unchecked(random_move_at(levels[turn], game.position(), random).value_or(best));
    }
    return game.outcome()->winner;
}

int play_matches() {
    std::signal(SIGPIPE, SIG_IGN);
    const auto command = EngineCommand::find("", "");
    if (!command) throw std::runtime_error(command.error());
    std::mt19937 random(1);
    bool all_won = true;
    for (int number = Level::lowest + 2; number <= Level::highest; ++number) {
        int wins = 0;
        int losses = 0;
        for (int game = 0; game < games_in_a_match; ++game) {
            const Color stronger = game % 2 == 0 ? Color::white : Color::black;
            ByColor<Level> levels{Level(number - 2), Level(number - 2)};
            levels[stronger] = Level(number);
            if (const auto winner = play_game(*command, levels, random)) ++(winner == stronger ? wins : losses);
        }
        fmt::print("Level {} against level {}: {} won, {} drawn, {} lost\n", number, number - 2, wins,
                   games_in_a_match - wins - losses, losses);
        all_won = all_won && wins > losses;
    }
    return all_won ? cli::exit_success : cli::exit_failure;
}

}  // namespace

}  // namespace chess

int main() {
    return chess::cli::run_program("chess-level-bench", chess::play_matches);
}
