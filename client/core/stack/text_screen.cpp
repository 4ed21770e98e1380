#include "client/core/stack/text_screen.hpp"

#include <algorithm>
#include <memory>
#include <sstream>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/widgets/chat_view.hpp"

namespace chess::client {
namespace {

/// From the left edge and with no frame, so that selecting it in the terminal takes nothing else.
class TextScreen final : public Screen {
public:
    TextScreen(Context& context, std::vector<std::string> lines, std::string footnote)
        : Screen(context), lines_(std::move(lines)), footnote_(std::move(footnote)) {}

    void scroll(int direction) {
        constexpr std::ptrdiff_t step = 5;
        first_ = std::clamp<std::ptrdiff_t>(first_ + direction * step, 0, (std::ssize(lines_) - 1) / step * step);
    }

private:
    KeyHints hints() const override {
        return {{"Shift and the mouse", "select"}, {"Up Down", "scroll"}, {Key::escape, "back"}};
    }

    Frame draw(Canvas& canvas, const Appearance& /*look*/) const override {
        const Rect page = canvas.bounds();
        const int room = page.height - 3;
        int row = 0;
        for (auto line = lines_.begin() + first_; line != lines_.end() && row <= room; ++line) {
            // A line that fits keeps its blanks, which may be a table's columns.
            const auto parts = text::width(*line) <= page.width ? std::vector{*line} : wrap_set_in(*line, page.width);
            for (const std::string& part : parts) {
                if (row < room) canvas.write(page.row(row), {{part, {}}});
                ++row;
            }
        }
        if (row > room) canvas.write(page.row(room), {{" Down for more ", strong}}, Align::right);
        const Footer footer = footer_of(page);
        canvas.write(footer.status, {{footnote_, faint}});
        return {footer, page};
    }

    std::vector<std::string> lines_;
    std::string footnote_;
    std::ptrdiff_t first_ = 0;
};

std::vector<std::string> printable_lines(const std::string& content) {
    std::vector<std::string> lines;
    std::istringstream stream(content);
    for (std::string line; std::getline(stream, line);) {
        if (line.ends_with('\r')) line.pop_back();
        lines.push_back(text::printable(text::without_byte_order_mark(line)));
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

}  // namespace

void show_text(Context& context, const std::string& content, const std::string& footnote) {
    std::vector<std::string> lines = printable_lines(content);
    if (context.is_text_mode()) return context.say(fmt::format("{}", fmt::join(lines, "\n")));
    context.cover_with<TextScreen>(std::move(lines), footnote);
}

void add_text_commands(CommandTable& commands) {
    commands.add<TextScreen>(
        "at a page of text",
        {{"", {Key::up, key('k'), Key::page_up}, "Scroll up", [](TextScreen& page) { page.scroll(-1); }},
         {"", {Key::down, key('j'), Key::page_down}, "Scroll down", [](TextScreen& page) { page.scroll(1); }}});
}

}  // namespace chess::client
