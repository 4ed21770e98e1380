// chess-perft: counts the move paths of a given length, through the same code that referees games.
#include <cstdint>
#include <iostream>
#include <optional>

#include "common/chess/legality.hpp"
#include "common/chess/move_command.hpp"
#include "common/chess/setup.hpp"
#include "common/cli/command_line.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"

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
    bool chess960 = false;
    std::string fen = to_fen(standard_start());
    std::optional<int> depth;
    const cli::CommandLine command_line{
        .program = "chess-perft",
        .summary = "Counts the legal move paths from a position. The last line is the total.",
        .examples = "Examples:\n  chess-perft 6\n  chess-perft --fen '8/8/8/8/8/k7/8/K6R w - - 0 1' 4",
        .options = {
            cli::flag("--chess960", "Read castling rights as in Chess960", chess960),
            {"--fen", Takes::value, "FEN", "The position (default: the start)", [&](const std::string& v) { fen = v; }},
            {"DEPTH", Takes::value, "", "Plies to look ahead",
             [&](const std::string& v) { depth = cli::integer_in(v, 0, 20); }},
        }};
    if (!command_line.parse(argc, argv)) return cli::exit_success;
    if (!depth) throw cli::UsageError("DEPTH is required");
    const auto position = parse_fen(fen, chess960 ? Variant::chess960 : Variant::standard);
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
