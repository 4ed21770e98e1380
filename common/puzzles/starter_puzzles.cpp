#include "common/puzzles/starter_puzzles.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess {
namespace {

// The build makes this of starter_puzzles.tsv.
constexpr std::string_view starter_table =
#include "starter_puzzles.inc"
    ;

std::vector<std::string> words_of_cell(std::string_view cell) {
    const std::vector<std::string_view> words = text::split(cell);
    return {words.begin(), words.end()};
}

}  // namespace

std::span<const Puzzle> starter_puzzles() {
    static const std::vector<Puzzle> puzzles = read_puzzle_table(starter_table);
    return puzzles;
}

std::vector<Puzzle> read_puzzle_table(std::string_view table) {
    std::vector<Puzzle> puzzles;
    for (const std::string_view row : text::split(table, "\r\n")) {
        if (row.starts_with('#')) continue;
        const std::vector<std::string_view> cells = text::split(row, "\t");
        const auto rating = cells.size() == 5 ? text::to_integer<int>(cells[3]) : std::nullopt;
        if (!rating) throw std::runtime_error("this is not a row of a table of puzzles: " + text::quoted(row));
        puzzles.push_back({.id = std::string(cells[0]),
                           .fen = std::string(cells[1]),
                           .moves = words_of_cell(cells[2]),
                           .rating = *rating,
                           .themes = words_of_cell(cells[4])});
    }
    return puzzles;
}

std::string puzzle_table_row(const Puzzle& puzzle) {
    return fmt::format("{}\t{}\t{}\t{}\t{}\n", puzzle.id, puzzle.fen, fmt::join(puzzle.moves, " "), puzzle.rating,
                       fmt::join(puzzle.themes, " "));
}

}  // namespace chess
