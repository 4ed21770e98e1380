#include "client/widgets/game/clock_view.hpp"

#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "client/model/wording/time_text.hpp"

namespace chess::client {

namespace {

/// In pixels of half a cell. The blank row keeps the digits off the edge of a running clock's background.
constexpr std::string_view font_characters = "0123456789:.!";
constexpr std::string_view font = R"(
... ... ... ... ... ... ... ... ... ... . . .
### ##. ### ### #.# ### ### ### ### ### . . #
#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# # . #
#.# .#. ### ### ### ### ### ..# ### ### . . #
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # . .
### ### ### ### ..# ### ### ..# ### ### . # #
)";

}  // namespace

Span clock_of(const KnownGame& game, Color color, Instant now, const Appearance& look) {
    if (const auto days_left = game.time_for_move(now); days_left && game.state().turn == color)
        return {fmt::format(" {} ", span_text(*days_left)), look.palette().highlight};
    const auto left = game.time_left(color, now);
    const auto& control = game.time_control();
    if (!left) return {};
    const bool running = game.running_clock() == color;
    const bool low = running && control && is_low(*left, *control);
    const Style& running_style = low ? look.palette().warning : look.palette().highlight;
    return {fmt::format("{}{} ", low ? '!' : ' ', clock_text(*left)), running ? running_style : Style{}};
}

void draw_large_clock(Canvas& canvas, Rect area, const Span& clock) {
    std::vector<std::string> pixels;
    for (const std::string_view line : text::split(font, "\n")) {
        const auto shapes = text::split(line);
        std::string& row = pixels.emplace_back(".");
        for (const char character : text::trim(clock.text))
            row.append(shapes.at(font_characters.find(character))).append(".");
    }
    constexpr std::u32string_view blocks = U" ▀▄█";
    const std::size_t width = pixels.front().size();
    if (const Ink ground = clock.style.background) {  // Half a row under the digits, as there is over them.
        canvas.fill(
            {area.right() - static_cast<int>(width), area.y + large_clock_height - 1, static_cast<int>(width), 1}, U'▀',
            {.foreground = ground});
    }
    for (std::size_t row = 0; row < pixels.size(); row += 2) {
        for (std::size_t x = 0; x < width; ++x) {
            canvas.put({area.right() - static_cast<int>(width - x), area.y + static_cast<int>(row / 2)},
                       blocks[(pixels[row][x] == '#' ? 1U : 0U) + (pixels[row + 1][x] == '#' ? 2U : 0U)], clock.style);
        }
    }
}

}  // namespace chess::client
