#include "client/widgets/canvas/canvas.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace chess::client {
namespace {

constexpr std::size_t longest_cell = 4;
constexpr char32_t as_text = U'\uFE0E';

/// Some terminals would draw this one as a wide emoji.
constexpr char32_t black_pawn = U'♟';

/// Terminals disagree on how wide a sequence with one of these is.
bool alters_width(char32_t c) {
    return c == U'\u200D' || c == U'\uFE0F' || c == as_text;
}

Cell cell_of(char32_t character, const Style& style) {
    Cell cell{.text = {character}, .style = style};
    if (character == black_pawn) cell.text += as_text;
    return cell;
}

}  // namespace

int width_of(const Line& line) {
    int width = 0;
    for (const Span& span : line) width += text::width(text::printable(span.text));
    return width;
}

Canvas::Canvas(Size size) : size_(size), cells_(static_cast<std::size_t>(size.width * size.height)) {}

void Canvas::put(Point point, char32_t character, const Style& style) {
    set(point, cell_of(character, style));
}

void Canvas::fill(Rect area, char32_t character, const Style& style) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) put({x, y}, character, style);
    }
}

void Canvas::write(Rect area, const Line& line, Align align) {
    const int spare = area.width - width_of(line);
    int x = area.x;
    if (spare > 0 && align != Align::left) x += align == Align::center ? spare / 2 : spare;
    for (const Span& span : line) x = write_span({x, area.y}, area.right(), span);
    if (spare < 0 && area.width > 2) fill({area.right() - 2, area.y, 2, 1}, '.', line.back().style);
}

void Canvas::copy(const Canvas& source, Rect area, Point corner) {
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) set({corner.x + x, corner.y + y}, source.at({area.x + x, area.y + y}));
    }
}

Target Canvas::target_at(Point point) const {
    const auto found = std::ranges::find_if(targets_.rbegin(), targets_.rend(),
                                            [point](const auto& entry) { return entry.first.contains(point); });
    return found != targets_.rend() ? found->second : Target();
}

std::string Canvas::text() const {
    std::u32string rows;
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) rows += at({x, y}).text;
        rows += '\n';
    }
    std::erase(rows, as_text);
    return text::encode(rows);
}

void Canvas::set(Point point, Cell cell) {
    if (!bounds().contains(point)) return;
    const std::size_t index = index_of(point);
    // Covering half of a wide character removes the other half.
    if (cells_[index].text.empty()) cells_[index - 1].text = U" ";
    if (point.x + 1 < size_.width && cells_[index + 1].text.empty()) cells_[index + 1].text = U" ";
    cells_[index] = std::move(cell);
}

int Canvas::write_span(Point start, int end, const Span& span) {
    Point next = start;
    std::u32string* base = nullptr;
    for (const char32_t character : text::decode(text::printable(span.text))) {
        const int width = text::width(character);
        if (width == 0) {
            if (base != nullptr && base->size() < longest_cell && !alters_width(character)) *base += character;
            continue;
        }
        if (next.x + width > std::min(end, size_.width) || !bounds().contains(next)) return end;
        if (width == 2) put({next.x + 1, next.y}, ' ', span.style);
        put(next, character, span.style);
        base = &cells_[index_of(next)].text;
        if (width == 2) cells_[index_of(next) + 1].text.clear();
        next.x += width;
    }
    return next.x;
}

std::vector<std::string> wrap(const std::string& text, int width) {
    std::vector<std::string> lines;
    for (std::string_view word : text::split(text)) {
        // A word that no line can hold, such as a long path, is broken between characters.
        while (width > 1 && text::width(word) > width) {
            std::u32string part = text::decode(word).substr(0, static_cast<std::size_t>(width));
            while (text::width(text::encode(part)) > width) part.pop_back();
            word.remove_prefix(std::min(lines.emplace_back(text::encode(part)).size(), word.size()));
        }
        if (lines.empty() || text::width(lines.back()) + 1 + text::width(word) > width) {
            lines.emplace_back(word);
        } else {
            lines.back().append(" ").append(word);
        }
    }
    return lines;
}

}  // namespace chess::client
