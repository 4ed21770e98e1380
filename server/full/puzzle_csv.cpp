#include "server/full/puzzle_csv.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include <csv.h>
#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/puzzles/puzzle_attempt.hpp"

namespace chess::server {
namespace {

/// Such as a space that does not break becomes the plain character.
std::string plain_cell(std::string_view cell) {
    const bool is_ascii = std::ranges::all_of(cell, [](unsigned char byte) { return byte < 0x80; });
    return std::string(text::trim(is_ascii ? std::string(cell) : text::normalized(cell)));
}

std::vector<std::string> cells_of_line(std::string_view line, char delimiter) {
    const auto on_cell = [](void* bytes, std::size_t size, void* cells) {
        const std::string_view cell(static_cast<char*>(bytes), size);
        static_cast<std::vector<std::string>*>(cells)->push_back(plain_cell(cell));
    };
    csv_parser parser{};
    csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });  // A tab may be the delimiter.
    std::vector<std::string> cells;
    if (csv_parse(&parser, line.data(), line.size(), on_cell, nullptr, &cells) != line.size())
        throw std::runtime_error(csv_strerror(csv_error(&parser)));
    csv_fini(&parser, on_cell, nullptr, &cells);
    return cells;
}

char commonest_delimiter(std::string_view line) {
    return std::ranges::max({',', ';', '\t', '|'}, {}, [line](char one) { return std::ranges::count(line, one); });
}

/// Past the end if there is none.
std::size_t column_titled(const std::vector<std::string>& cells, std::string_view title) {
    const auto found = std::ranges::find(cells, title, [](const std::string& cell) {
        return text::lowercase(fmt::format("{}", fmt::join(text::split(cell, " _-"), "")));
    });
    return static_cast<std::size_t>(found - cells.begin());
}

/// A spreadsheet may write 1913 as "1,913" or "1913.00". A rating is whole, so neither can mean anything else.
std::optional<int> puzzle_rating_in_cell(std::string_view cell) {
    if (const std::size_t point = cell.find_last_of(".,"); point != std::string_view::npos) {
        const std::string_view rest = cell.substr(point + 1);
        if (rest == "0" || rest == "00") cell = cell.substr(0, point);
    }
    std::string digits(cell);
    constexpr std::array<std::string_view, 4> separators{",", ".", " ", "'"};
    if (cell.size() > 4 && std::ranges::count(separators, cell.substr(1, cell.size() - 4)) > 0)
        digits.erase(1, cell.size() - 4);
    const auto rating = text::to_integer<int>(digits);
    return rating > 0 && rating <= PuzzleCsv::highest_rating ? rating : std::nullopt;
}

std::vector<std::string> words_in_cell(std::string_view cell) {
    const std::vector<std::string_view> words = text::split(cell);
    return {words.begin(), words.end()};
}

bool is_theme_word(const std::string& word) {
    return word.size() <= PuzzleCsv::longest_word && std::ranges::all_of(word, [](char letter) {
               return text::is_lower(letter) || text::is_upper(letter) || (letter >= '0' && letter <= '9');
           });
}

std::optional<std::string> flaw_of_puzzle(const Puzzle& puzzle) {
    if (const auto attempt = PuzzleAttempt::of(puzzle); !attempt) return attempt.error();
    if (puzzle.id.empty() || puzzle.id.size() > PuzzleCsv::longest_word || text::printable(puzzle.id) != puzzle.id)
        return fmt::format("it needs an id of up to {} characters, not {}", PuzzleCsv::longest_word,
                           text::quoted(puzzle.id));
    if (puzzle.themes.size() > Puzzle::most_themes)
        return fmt::format("it has more than {} themes", Puzzle::most_themes);
    if (const auto odd = std::ranges::find_if_not(puzzle.themes, is_theme_word); odd != puzzle.themes.end())
        return fmt::format("its theme {} is not a word such as mateIn2", text::quoted(*odd));
    return std::nullopt;
}

}  // namespace

PuzzleCsv::Row PuzzleCsv::read(std::string_view line) {
    line = text::without_byte_order_mark(line);
    const char delimiter = delimiter_ ? *delimiter_ : commonest_delimiter(line);
    Row row = read_cells(cells_of_line(line, delimiter));
    if (std::holds_alternative<Header>(row) || std::holds_alternative<Puzzle>(row)) delimiter_ = delimiter;
    return row;
}

PuzzleCsv::Row PuzzleCsv::read_cells(const Cells& cells) {
    if (std::ranges::all_of(cells, &std::string::empty)) return Blank{};
    Row row = read_puzzle(cells);
    if (std::holds_alternative<Puzzle>(row)) return row;

    const Columns titled{.id = std::min(column_titled(cells, "puzzleid"), column_titled(cells, "id")),
                         .fen = column_titled(cells, "fen"),
                         .moves = column_titled(cells, "moves"),
                         .rating = column_titled(cells, "rating"),
                         .themes = column_titled(cells, "themes")};
    if (titled.fen == cells.size()) return row;
    if (std::max({titled.id, titled.moves, titled.rating}) == cells.size())
        return Flaw{"a header needs the columns PuzzleId, FEN, Moves and Rating"};
    columns_ = titled;
    return Header{};
}

PuzzleCsv::Row PuzzleCsv::read_puzzle(const Cells& cells) const {
    if (cells.size() <= std::max({columns_.id, columns_.fen, columns_.moves, columns_.rating}))
        return Flaw{"it has too few columns for PuzzleId, FEN, Moves and Rating"};
    const auto rating = puzzle_rating_in_cell(cells[columns_.rating]);
    if (!rating) {
        return Flaw{fmt::format("its rating {} is not a whole number from 1 to {}",
                                text::quoted(cells[columns_.rating]), highest_rating)};
    }
    Puzzle puzzle{.id = cells[columns_.id],
                  .fen = cells[columns_.fen],
                  .moves = words_in_cell(cells[columns_.moves]),
                  .rating = *rating};
    if (columns_.themes < cells.size()) puzzle.themes = words_in_cell(cells[columns_.themes]);
    if (auto flaw = flaw_of_puzzle(puzzle)) return Flaw{std::move(*flaw)};
    return puzzle;
}

}  // namespace chess::server
