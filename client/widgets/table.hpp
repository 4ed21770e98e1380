#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// Text in columns under a row of titles.
struct Table {
    /// What becomes of a column where the table is too wide.
    enum class Need : std::uint8_t {
        whole,
        part,  ///< It is cut short.
        none,  ///< It is left out, before any other is cut.
    };

    struct Column {
        std::string title;
        Align align = Align::right;
        Need need = Need::whole;
    };

    struct Entry {
        std::vector<std::string> cells;  ///< One for each column, or fewer.
        Style style;
    };

    /// What is in sight, and what is marked.
    struct Focus {
        std::size_t first_row = 0;
        std::optional<std::size_t> row;
        std::optional<std::size_t> column;
    };

    std::vector<Column> columns;
    std::vector<Entry> rows;
    std::size_t fixed_columns = 0;  ///< These stay when others make room for the marked one.

    /// Where the area is too narrow, columns give way as far as they may, and then the last ones are left out.
    void draw(Canvas& canvas, Rect area, const Focus& focus, const Appearance& look) const;

    /// For text mode: the titles and then each row, with commas between the cells.
    std::vector<std::string> lines() const;
};

/// Printable, and just that many cells wide: filled up with blanks, or cut and ended in dots.
std::string fitted(const std::string& words, int width);

}  // namespace chess::client
