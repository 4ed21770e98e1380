#include "client/widgets/table.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"

namespace chess::client {
namespace {

constexpr int column_gap = 2;
constexpr int mark_width = 2;

/// Of the first `count` columns. One of no width is left out.
int span_of(const std::vector<int>& widths, std::size_t count) {
    return std::accumulate(widths.begin(), widths.begin() + static_cast<std::ptrdiff_t>(count), -column_gap,
                           [](int sum, int width) { return sum + (width > 0 ? width + column_gap : 0); });
}

std::vector<int> natural_widths(const Table& table) {
    std::vector<int> widths;
    widths.reserve(table.columns.size());
    for (const Table::Column& column : table.columns) widths.push_back(text::width(column.title));
    for (const Table::Entry& row : table.rows) {
        for (std::size_t i = 0; i < std::min(row.cells.size(), widths.size()); ++i)
            widths[i] = std::max(widths[i], width_of({{row.cells[i], {}}}));
    }
    return widths;
}

std::vector<int> fitting_widths(const Table& table, int room, std::optional<std::size_t> marked) {
    std::vector<int> widths = natural_widths(table);
    const bool is_too_wide = span_of(widths, widths.size()) > room;
    for (std::size_t i = 0; i < widths.size(); ++i) {
        if (is_too_wide && table.columns[i].need == Table::Need::none) widths[i] = 0;
    }
    const int narrowest = std::clamp(room / 5, 8, 16);
    for (int limit = room; limit >= narrowest && span_of(widths, widths.size()) > room; --limit) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            if (table.columns[i].need == Table::Need::part) widths[i] = std::min(widths[i], limit);
        }
    }
    const std::size_t needed = std::min(marked ? *marked + 1 : 0, widths.size());
    for (std::size_t i = table.fixed_columns; i + 1 < needed && span_of(widths, needed) > room; ++i) widths[i] = 0;
    while (!widths.empty() && span_of(widths, widths.size()) > room) widths.pop_back();
    return widths;
}

Table::Entry titles_of(const Table& table) {
    Table::Entry titles{.style = faint};
    for (const Table::Column& column : table.columns) titles.cells.push_back(column.title);
    return titles;
}

}  // namespace

void Table::draw(Canvas& canvas, Rect area, const Focus& focus, const Appearance& look) const {
    const std::vector<int> widths = fitting_widths(*this, area.width - mark_width - 1, focus.column);
    const auto draw_row = [&](Rect line, const Entry& entry, bool is_marked) {
        const Style style = is_marked ? look.palette().highlight : entry.style;
        if (is_marked) canvas.fill(line, ' ', style);
        if (is_marked) canvas.put({line.x, line.y}, '>', style);
        for (std::size_t i = 0; i < std::min(entry.cells.size(), widths.size()); ++i) {
            if (widths[i] == 0) continue;
            const Rect cell{line.x + mark_width + span_of(widths, i) + column_gap, line.y, widths[i], 1};
            const Style own = is_marked && focus.column == i ? Style{.bold = true, .underline = true} : style;
            canvas.fill(cell, ' ', own);
            canvas.write(cell, {{entry.cells[i], own}}, columns[i].align);
        }
    };
    draw_row(area.row(0), titles_of(*this), false);
    std::size_t index = focus.first_row;
    for (int y = 1; y < area.height && index < rows.size(); ++y, ++index) {
        draw_row(area.row(y), rows[index], focus.row == index);
        canvas.add_target(area.row(y), Row{index});
    }
}

std::vector<std::string> Table::lines() const {
    const auto spoken = [](Entry entry) {
        for (std::string& cell : entry.cells) cell = text::trim(cell);
        std::erase(entry.cells, "");
        return fmt::format("{}", fmt::join(entry.cells, ", "));
    };
    std::vector<std::string> told{spoken(titles_of(*this))};
    std::ranges::transform(rows, std::back_inserter(told), spoken);
    return told;
}

std::string fitted(const std::string& words, int width) {
    std::string shown = text::printable(words);
    if (text::width(shown) > width) {
        std::u32string start = text::decode(shown);
        while (!start.empty() && text::width(text::encode(start)) > width - 2) start.pop_back();
        shown = text::encode(start) + "..";
    }
    return shown.append(static_cast<std::size_t>(std::max(width - text::width(shown), 0)), ' ');
}

}  // namespace chess::client
