// chess-puzzle-bench: has Stockfish confirm that each of the solver's moves in each puzzle is the only good one.
#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/cli/command_line.hpp"
#include "common/puzzles/only_move.hpp"
#include "common/puzzles/puzzle_attempt.hpp"
#include "common/puzzles/starter_puzzles.hpp"
#include "tests/bench/puzzles/waiting_engine.hpp"

namespace chess {
namespace {

/// In percentage points of winning chances. A move that loses so many is a blunder in a game's report.
constexpr double confirming_margin = 15;

/// How far each of the solver's moves is ahead of the rest, or why the puzzle fails.
Result<std::vector<double>, std::string> confirm(const Puzzle& puzzle, int depth, WaitingEngine& engine) {
    auto attempt = PuzzleAttempt::of(puzzle);
    if (!attempt) return attempt.error();
    std::vector<double> leads;
    while (!attempt->is_over()) {
        const Game game = attempt->game();
        // As a new game, so that no puzzle's answer depends on those before it.
        const Evaluation evaluation = engine.evaluate(
            {.game = game, .depth = depth, .game_name = puzzle.id, .lines = lines_to_compare(game.position())});
        const auto choice = best_and_rest(game.position(), evaluation);
        const std::size_t number = leads.size() + 1;
        if (!choice || evaluation.line.empty()) return fmt::format("move {} has no second line to compare", number);
        const auto verdict = attempt->play(evaluation.line.front());
        if (!verdict || *verdict == PuzzleAttempt::Verdict::wrong)
            return fmt::format("for move {} Stockfish prefers {}", number, evaluation.line.front());
        if (!choice->is_only_good_move(confirming_margin))
            return fmt::format("move {} has {:.0f}%, and the next best {:.0f}%", number, choice->best, choice->rest);
        leads.push_back(choice->best - choice->rest);
    }
    return leads;
}

std::vector<Puzzle> puzzles_in(const std::optional<std::string>& file) {
    if (!file) return {starter_puzzles().begin(), starter_puzzles().end()};
    const auto table = files::read_small(*file);
    if (!table) throw std::runtime_error("there is no file " + *file);
    return read_puzzle_table(*table);
}

int confirm_puzzles(int argc, const char* const* argv) {
    int depth = 15;
    std::optional<std::string> file;
    const cli::CommandLine command_line{
        .program = "chess-puzzle-bench",
        .summary = "Has Stockfish confirm that each solution of the built-in puzzles is the only good one.",
        .examples = "  chess-puzzle-bench --depth 20",
        .options = {{.name = "--depth",
                     .value_name = "N",
                     .help = "Of each search (default 15)",
                     .apply = [&](const std::string& text) { depth = cli::integer_in(text, 1, 60); }},
                    {.name = "--sift",
                     .value_name = "FILE",
                     .help = "Take the puzzles of this table instead, and print those that pass",
                     .apply = [&](const std::string& text) { file = text; }}}};
    if (!command_line.parse(argc, argv)) return cli::exit_success;

    const std::vector<Puzzle> puzzles = puzzles_in(file);
    WaitingEngine engine;
    std::vector<double> leads;
    std::size_t confirmed = 0;
    for (const Puzzle& puzzle : puzzles) {
        const auto own_leads = confirm(puzzle, depth, engine);
        if (!own_leads) {
            fmt::print(stderr, "{}: {}\n", puzzle.id, own_leads.error());
            continue;
        }
        ++confirmed;
        leads.insert(leads.end(), own_leads->begin(), own_leads->end());
        if (file) fmt::print("{}", puzzle_table_row(puzzle));
        std::fflush(stdout);
    }
    if (leads.empty()) throw std::runtime_error("no puzzle was confirmed");
    std::ranges::sort(leads);
    fmt::print(file ? stderr : stdout,
               "{} of {} puzzles confirmed at depth {}. Their {} moves lead the next best by at least {:.1f} points "
               "(median {:.1f}; {} required).\n",
               confirmed, puzzles.size(), depth, leads.size(), leads.front(), leads[leads.size() / 2],
               confirming_margin);
    return file || confirmed == puzzles.size() ? cli::exit_success : cli::exit_failure;
}

}  // namespace
}  // namespace chess

int main(int argc, char** argv) {
    return chess::cli::run_program("chess-puzzle-bench", [&] { return chess::confirm_puzzles(argc, argv); });
}
