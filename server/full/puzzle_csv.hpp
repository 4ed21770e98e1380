#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/puzzles/puzzle.hpp"

namespace chess::server {

/// Reads Lichess's puzzle file, as it comes or as a spreadsheet saves it. No cell of it has a line break, so each line
/// stands alone, and a damaged one spoils no other. The first header or good row settles the delimiter.
class PuzzleCsv {
public:
    static constexpr std::size_t longest_word = 40;  ///< An id or a theme.
    static constexpr int highest_rating = 4000;

    struct Blank {};
    struct Header {};
    struct Flaw {
        std::string phrase;
    };

    /// A puzzle has been played through, and is legal.
    using Row = std::variant<Blank, Header, Puzzle, Flaw>;

    Row read(std::string_view line);

private:
    using Cells = std::vector<std::string>;

    /// Lichess's order, until a header gives another.
    struct Columns {
        std::size_t id = 0;
        std::size_t fen = 1;
        std::size_t moves = 2;
        std::size_t rating = 3;
        std::size_t themes = 7;  ///< It may be past the end.
    };

    Row read_cells(const Cells& cells);
    Row read_puzzle(const Cells& cells) const;

    std::optional<char> delimiter_;
    Columns columns_;
};

}  // namespace chess::server
