#include "client/widgets/footer.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::client {

int draw_message(Canvas& canvas, Rect row, const std::string& text, const Style& style) {
    constexpr std::size_t most_lines = 5;
    const std::string padding = style == Style{} ? "" : " ";
    std::vector<std::string> lines = wrap(text, row.width - 2 * text::width(padding));
    lines.resize(std::min(lines.size(), most_lines));
    for (int offset = 1 - static_cast<int>(lines.size()); const std::string& line : lines) {
        const Rect target = row.row(offset++);
        canvas.fill(target, ' ');
        canvas.write(target, {{padding, style}, {line, style}, {padding, style}});
    }
    return static_cast<int>(lines.size());
}

void draw_hints(Canvas& canvas, Rect row, const KeyHints& hints) {
    Line line;
    for (const KeyHint& hint : hints) {
        const Line addition{{hint.keys, strong}, {" " + hint.meaning, faint}};
        if (width_of(line) + width_of(addition) > row.width) break;
        if (hint.on_click) canvas.add_target({row.x + width_of(line), row.y, width_of(addition), 1}, *hint.on_click);
        line.insert(line.end(), addition.begin(), addition.end());
        if (width_of(line) + 2 <= row.width) line.push_back({"  ", {}});
    }
    canvas.write(row, line);
}

void draw_prompt(Canvas& canvas, Rect row, const std::string& label, const LineEditor& line) {
    const Span lead{label, strong};
    const int room = row.width - width_of({lead}) - 3;
    // Text that would push the caret out of sight scrolls off to the left.
    const std::u32string before = text::decode(line.before_caret());
    std::size_t hidden = 0;
    while (hidden < before.size() && text::width(text::encode(before.substr(hidden))) > room) ++hidden;

    canvas.write(row, {lead, {text::encode(text::decode(line.text()).substr(hidden)), {}}});
    canvas.set_caret(Point{.x = row.x + width_of({lead, {text::encode(before.substr(hidden)), {}}}), .y = row.y});
}

Footer footer_of(Rect page) {
    const Rect line{page.x + 1, page.bottom() - 2, page.width - 1, 1};
    return {.status = line, .message = line, .keys = line.row(1)};
}

}  // namespace chess::client
