// chess-perft: counts the move paths of a given length, through the same code that referees games.
#include <cstdint>
#include <iostream>
#include <optional>

#include "common/chess/legality.hpp"
#include "common/chess/move_command.hpp"
#include "common/cli/command_line.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"
#include "common/variant_file/variant_file.hpp"

namespace chess {
namespace {

std::uint64_t perft(Position& position, int depth) {
    if (depth == 0) return 1;
    const MoveList moves = legal_moves(position);
    if (depth == 1) return moves.size();
    std::uint64_t nodes = 0;
    for (const Move move : moves) {
        MoveCommand command(move);
        command.execute(position);
        nodes += perft(position, depth - 1);
        command.undo(position);
    }
    return nodes;
}

/// Prints the count under each first move, which is how a wrong total is traced.
std::uint64_t divide(const Position& position, int depth) {
    if (depth == 0) return 1;
    std::uint64_t total = 0;
    for (const Move move : legal_moves(position)) {
        Position next = after(position, move);
        const std::uint64_t nodes = perft(next, depth - 1);
        std::cout << to_uci(move, position.variant()) << ": " << nodes << '\n';
        total += nodes;
    }
    return total;
}

int run(int argc, const char* const* argv) {
    using Takes = cli::Option::Takes;
    VariantCatalog catalog;
    std::string variant_name(Variant::standard.name());
    std::optional<std::string> fen;
    std::optional<int> depth;
    const cli::CommandLine command_line{
        .program = "chess-perft",
        .summary = "Counts the legal move paths from a position. The last line is the total.",
        .examples =
            "Examples:\n  chess-perft 6\n  chess-perft --variant atomic 5\n  chess-perft --fen '8/8/8/8/8/k7/8/K6R w - "
            "- 0 1' 4",
        .options = {
            {"--variant", Takes::value, "NAME", "The rules (default: standard)",
             [&](const std::string& v) { variant_name = v; }},
            variants_file_option(catalog),
            {"--chess960", Takes::nothing, "", "The same as --variant chess960",
             [&](const std::string&) { variant_name = Variant::chess960.name(); }},
            {"--fen", Takes::value, "FEN", "The position (default: the start)", [&](const std::string& v) { fen = v; }},
            {"DEPTH", Takes::value, "", "Plies to look ahead",
             [&](const std::string& v) { depth = cli::integer_in(v, 0, 20); }},
        }};
    if (!command_line.parse(argc, argv)) return cli::exit_success;
    if (!depth) throw cli::UsageError("DEPTH is required");
    const auto variant = catalog.find_typed(variant_name);
    if (!variant) throw cli::UsageError(variant.error());
    const auto position = fen ? parse_fen(*fen, **variant) : (*variant)->start();
    if (!position) throw cli::UsageError(position.error().message);
    const std::uint64_t nodes = divide(*position, *depth);
    std::cout << nodes << '\n';
    return cli::exit_success;
}

}  // namespace
}  // namespace chess

int main(int argc, char** argv) {
    return chess::cli::run_program("chess-perft", [&] { return chess::run(argc, argv); });
}
