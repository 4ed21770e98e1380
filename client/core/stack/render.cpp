#include "client/core/stack/render.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include <fmt/format.h>

#include "client/model/wording/game_text.hpp"

namespace chess::client {

namespace {

void draw_too_small(Canvas& canvas) {
    const Size size = canvas.size();
    const auto lines = wrap(fmt::format("Needs {}x{}. This window is {}x{}.", smallest_screen.width,
                                        smallest_screen.height, size.width, size.height),
                            size.width);
    int row = std::max(size.height - static_cast<int>(lines.size()), 0) / 2;
    for (const std::string& line : lines) canvas.write(canvas.bounds().row(row++), {{line, {}}}, Align::center);
}

/// The latest message, or else the most pressing alert. Chat that has no panel goes above the alert.
void draw_news(Canvas& canvas, const Frame& frame, const Context& context, const Appearance& look) {
    const Message& message = context.message();
    const std::vector<Alert> alerts = context.alerts();
    int taken = 0;
    if (!alerts.empty() && (message.text.empty() || message.chat_in)) {
        const Style& style = context.session().is_online() ? look.palette().highlight : look.palette().warning;
        const auto lines = text::split(alerts.front().text, "\n");
        for (const std::string_view line : lines | std::views::reverse)
            taken += draw_message(canvas, frame.footer.message.row(-taken), std::string(line), style);
    }
    if (!message.chat_in || message.chat_in != frame.shows_chat_of)
        draw_message(canvas, frame.footer.message.row(-taken), message.text,
                     message.is_warning ? look.palette().warning : Style{});
}

void draw_reminders(Canvas& canvas, const ScreenStack& screens) {
    for (const Screen* screen : screens.all()) {
        if (const std::string words = screen->reminder(); screen != &screens.top() && !words.empty())
            canvas.write(canvas.bounds().row(0), {{" " + words + " ", inverted}}, Align::right);
    }
}

}  // namespace

Canvas render(const Context& context, Size size, Capabilities capabilities) {
    Canvas canvas(size);
    if (size.width < smallest_screen.width || size.height < smallest_screen.height) {
        draw_too_small(canvas);
        return canvas;
    }
    const Appearance look(capabilities, context.settings());
    const ScreenStack& screens = context.screens();
    const Frame frame = screens.top().draw(canvas, look);
    draw_reminders(canvas, screens);
    if (!frame.is_public || !context.session().is_online()) draw_news(canvas, frame, context, look);
    const Dialog* dialog = screens.dialog();
    draw_hints(canvas, frame.footer.keys, dialog != nullptr ? dialog->hints() : screens.top().hints());
    if (dialog != nullptr) dialog->draw(canvas, frame, look);
    return canvas;
}

std::string window_title(const Context& context) {
    if (context.session().link() == Link::reconnecting) return "Reconnecting - Chess";
    const OpenGame* open = context.screens().open_game();
    if (open == nullptr) return "Chess";
    return (open->may_move() ? "* " : "") + turn_text(*open, context.session().is_offline()) + " - Chess";
}

std::optional<Instant> next_tick(const Context& context) {
    std::optional<Instant> soonest;
    for (const Screen* screen : context.screens().all()) {
        if (const auto tick = screen->next_tick(); tick && (!soonest || *tick < *soonest)) soonest = tick;
    }
    return soonest;
}

}  // namespace chess::client
