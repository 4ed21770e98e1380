#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/model/input/input.hpp"
#include "client/widgets/canvas/geometry.hpp"
#include "client/widgets/canvas/style.hpp"

namespace chess::client {

struct Cell {
    /// A character and its combining marks. Empty in the cell that the wide character to its left covers.
    std::u32string text = U" ";
    Style style;

    friend bool operator==(const Cell&, const Cell&) = default;
};

struct Span {
    std::string text;
    Style style;
};

using Line = std::vector<Span>;

int width_of(const Line& line);

enum class Align : std::uint8_t { left, center, right };

/// A screen as a grid of styled cells. Whatever is written to it, no cell holds a control character.
class Canvas {
public:
    explicit Canvas(Size size = {});

    Size size() const { return size_; }
    Rect bounds() const { return {.width = size_.width, .height = size_.height}; }
    const Cell& at(Point point) const { return cells_.at(index_of(point)); }

    /// The character must be one cell wide. What lies outside the canvas is ignored.
    void put(Point point, char32_t character, const Style& style);
    void fill(Rect area, char32_t character, const Style& style = {});

    /// Writes on the area's first row. Text that does not fit is cut and ends in dots.
    void write(Rect area, const Line& line, Align align = Align::left);

    /// Copies cells, and nothing that can be clicked.
    void copy(const Canvas& source, Rect area, Point corner);

    /// Makes the area stand for the target under the pointer, over whatever it stood for before.
    void add_target(Rect area, const Target& target) { targets_.emplace_back(area, target); }
    Target target_at(Point point) const;

    /// Where the terminal's own cursor shows, if anywhere.
    const std::optional<Point>& caret() const { return caret_; }
    void set_caret(std::optional<Point> caret) { caret_ = caret; }

    /// Every row, without styles.
    std::string text() const;

private:
    std::size_t index_of(Point point) const { return static_cast<std::size_t>(point.y * size_.width + point.x); }
    void set(Point point, Cell cell);

    /// Returns the column after the text.
    int write_span(Point start, int end, const Span& span);

    Size size_;
    std::vector<Cell> cells_;
    std::vector<std::pair<Rect, Target>> targets_;
    std::optional<Point> caret_;
};

/// Breaks text at spaces into lines of at most that width.
std::vector<std::string> wrap(const std::string& text, int width);

}  // namespace chess::client
