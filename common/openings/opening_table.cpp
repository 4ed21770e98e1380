#include "common/openings/opening_table.hpp"

#include <algorithm>
#include <array>

#include "common/base/text.hpp"

namespace chess {
namespace {

/// Where the code, the name and the moves are.
using TableColumns = std::array<std::size_t, 3>;

std::string_view take_table_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

/// A spreadsheet puts quotes round a cell, and doubles those in it.
std::string unquoted_cell(std::string_view cell) {
    if (cell.size() < 2 || !cell.starts_with('"') || !cell.ends_with('"')) return std::string(cell);
    std::string inner(text::trim(cell.substr(1, cell.size() - 2)));
    for (auto at = inner.find("\"\""); at != std::string::npos; at = inner.find("\"\"", at + 1)) inner.erase(at, 1);
    return inner;
}

std::vector<std::string> table_cells(std::string_view line) {
    std::vector<std::string> cells;
    for (std::size_t start = 0; start <= line.size();) {
        const std::size_t end = std::min(line.find('\t', start), line.size());
        cells.push_back(unquoted_cell(text::trim(line.substr(start, end - start))));
        start = end + 1;
    }
    return cells;
}

std::optional<TableColumns> columns_named_in(const std::vector<std::string>& titles) {
    const auto column = [&titles](std::string_view name) {
        return static_cast<std::size_t>(std::ranges::find(titles, name, text::lowercase) - titles.begin());
    };
    const TableColumns columns{column("eco"), column("name"), column("pgn")};
    return std::ranges::max(columns) < titles.size() ? std::optional(columns) : std::nullopt;
}

}  // namespace

std::optional<OpeningTable> OpeningTable::parse(std::string_view text) {
    if (text.find('\t') == std::string_view::npos) return std::nullopt;
    std::int64_t line = 1;
    std::optional<TableColumns> columns;
    for (; !text.empty() && !columns; ++line) columns = columns_named_in(table_cells(take_table_line(text)));
    if (!columns) return std::nullopt;

    OpeningTable table;
    for (const auto [eco, name, moves] = *columns; !text.empty(); ++line) {
        std::vector<std::string> cells = table_cells(take_table_line(text));
        // Files that were joined repeat the titles.
        if (std::ranges::all_of(cells, &std::string::empty) || columns_named_in(cells)) continue;
        cells.resize(std::max({eco, name, moves}) + 1);
        table.rows.push_back({.line = line, .opening = {cells[eco], cells[name]}, .moves = cells[moves]});
    }
    return table;
}

}  // namespace chess
