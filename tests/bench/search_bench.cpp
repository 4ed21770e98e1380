// chess-search-bench: the built-in search against random moves, in every variant.
#include <fmt/format.h>

#include "common/chess/legality.hpp"
#include "common/engine/built_in/alpha_beta.hpp"
#include "common/variant_file/variant_file.hpp"

namespace chess {
namespace {

struct SearchTally {
    int won = 0;
    int drawn = 0;
    int lost = 0;
    std::int64_t plies = 0;
    std::int64_t positions = 0;
};

/// By the engine's own output alone, so that every standard library picks the same.
std::size_t pick_below(std::size_t count, std::mt19937& random) {
    return random() % count;
}

/// As the level plays, random moves included. Time stands still, so only its depth and positions limit it.
Move levels_move(Level level, const Game& game, int number, std::mt19937& random, SearchTally& tally) {
    if (const auto move = random_move_at(level, game.position(), random)) return *move;
    Search search = search_at(level, game, std::nullopt);
    search.game_name = std::to_string(number);
    Budget budget(search, [] { return Instant(); });
    const Move best = AlphaBeta(search, budget).best_move();
    tally.positions += budget.positions();
    return best;
}

/// The number is the seed, and gives the search White if it is even.
void play_against_random(const Variant& variant, Level level, int number, SearchTally& tally) {
    std::mt19937 random(static_cast<unsigned>(number));
    const Color searcher = number % 2 == 0 ? Color::white : Color::black;
    const auto starts = static_cast<std::size_t>(variant.start_count());
    Game game(variant.numbered_start(static_cast<int>(pick_below(starts, random))));
    while (!game.outcome()) {
        const MoveList moves = legal_moves(game.position());
        game.play_unchecked(game.position().turn() == searcher ? levels_move(level, game, number, random, tally)
                                                               : moves[pick_below(moves.size(), random)]);
    }
    tally.plies += game.ply();
    if (const auto winner = game.outcome().value_or(no_result()).winner) {
        ++(winner == searcher ? tally.won : tally.lost);
    } else {
        ++tally.drawn;
    }
}

/// Prints a row, and returns whether enough games were won.
bool play_series(const Variant& variant, Level level, int games) {
    const int percent_needed = variant == Variant::standard || variant.house_rules() != nullptr ? 95 : 80;
    const Instant began = std::chrono::steady_clock::now();
    SearchTally tally;
    for (int number = 0; number < games; ++number) play_against_random(variant, level, number, tally);
    const Millis taken = std::max(elapsed(began, std::chrono::steady_clock::now()), Millis(1));
    const bool is_enough = tally.won * 100 >= percent_needed * games;
    fmt::print("{:<18}{:>5}{:>7}{:>6}{:>7}%{:>12}{:>15}{}\n", variant.name(), tally.won, tally.drawn, tally.lost,
               percent_needed, tally.plies / games, tally.positions / taken.count(), is_enough ? "" : "  too few");
    std::fflush(stdout);
    return is_enough;
}

int run_search_bench(int argc, const char* const* argv) {
    using Takes = cli::Option::Takes;
    VariantCatalog catalog;
    std::vector<const Variant*> variants;
    Level level(5);
    int games = 100;
    const cli::CommandLine command_line{
        .program = "chess-search-bench",
        .summary = "Plays the built-in search against random moves, and fails if it wins too few games.",
        .examples = "Examples:\n  chess-search-bench\n  chess-search-bench --variant atomic --level 3",
        .options = {variants_file_option(catalog),
                    {"--variant", Takes::values, "NAME", "Only this one; may be repeated",
                     [&](const std::string& value) {
                         const auto found = catalog.find_typed(value);
                         if (!found) throw cli::UsageError(found.error());
                         variants.push_back(*found);
                     }},
                    {"--level", Takes::value, "1-7", "Level 8 has no limit but time (default: 5)",
                     [&](const std::string& value) {
                         level = Level(cli::integer_in(value, Level::lowest, Level::highest - 1));
                     }},
                    {"--games", Takes::value, "N", "In each variant (default: 100)",
                     [&](const std::string& value) { games = cli::integer_in(value, 1, 100'000); }}}};
    if (!command_line.parse(argc, argv)) return cli::exit_success;
    if (variants.empty()) variants.assign(catalog.all().begin(), catalog.all().end());

    fmt::print("{:<18}{:>5}{:>7}{:>6}{:>8}{:>12}{:>15}\n", fmt::format("Level {}", level.number()), "won", "drawn",
               "lost", "needed", "mean plies", "positions/ms");
    bool all_enough = true;
    for (const Variant* variant : variants) all_enough = play_series(*variant, level, games) && all_enough;
    return all_enough ? cli::exit_success : cli::exit_failure;
}

}  // namespace

}  // namespace chess

int main(int argc, char** argv) {
    return chess::cli::run_program("chess-search-bench", [&] { return chess::run_search_bench(argc, argv); });
}
