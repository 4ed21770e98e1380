#include "client/core/commands/help_screen.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include <fmt/format.h>

#include "client/widgets/box.hpp"

namespace chess::client {

namespace {

std::string keys_label(const Command& command) {
    std::string label;
    for (const Key key : command.keys) label.append(label.empty() ? "" : " ").append(label_of(key));
    return label;
}

void show_help(Context& context) {
    if (!context.is_text_mode()) return context.screens().push(std::make_unique<HelpScreen>(context));
    std::string lines = "Type a move, such as e4, Nf3, O-O or e2e4, or one of these commands:";
    for (const Command* command : context.features().commands.on(context.screens().top())) {
        if (!command->usage.empty()) lines += fmt::format("\n{}: {}", command->usage, command->help);
    }
    context.say(lines);
}

}  // namespace

void HelpScreen::add_commands(CommandTable& commands) {
    commands.add_everywhere({{"help", {key('?')}, "List the keys and commands of this screen", show_help}});
    commands.add<HelpScreen>(
        "in that list",
        {
            {"", {Key::up, key('k'), Key::page_up}, "Scroll up", [](HelpScreen& help) { help.scroll(-1); }},
            {"", {Key::down, key('j'), Key::page_down}, "Scroll down", [](HelpScreen& help) { help.scroll(1); }},
            {"help", {key('?'), Key::enter, key(' ')}, "Close it", [](HelpScreen& help) { help.context().leave(); }},
        });
}

Frame HelpScreen::draw(Canvas& canvas, const Appearance& look) const {
    const int count = static_cast<int>(commands_.size());
    const Rect page =
        canvas.bounds().centered({std::min(canvas.size().width, 80), std::min(canvas.size().height, count + 4)});
    const Rect inside = draw_box(canvas, {page.x, page.y, page.width, page.height - 2}, "Keys and commands",
                                 {page.width - 4, page.height - 4}, look);
    canvas.add_target(canvas.bounds(), Key::escape);
    const int first = std::min(first_row_, count - inside.height);
    const bool narrow = inside.width < 60;
    for (int row = 0; row < inside.height; ++row) {
        const Command& command = *commands_[static_cast<std::size_t>(first + row)];
        const std::string typed = command.usage.empty() ? "" : fmt::format(":{}", command.usage);
        const std::string keys = narrow && command.keys.empty() ? typed : keys_label(command);
        canvas.write(inside.row(row), {{fmt::format("{:<{}} ", keys, narrow ? 11 : 14), strong},
                                       {narrow ? "" : fmt::format("{:<17} ", typed), faint},
                                       {std::string(command.help), {}}});
    }
    if (first + inside.height < count)
        canvas.write(inside.row(inside.height), {{" Down for more ", strong}}, Align::right);
    return {footer_of(page), canvas.bounds()};
}

void HelpScreen::scroll(int direction) {
    constexpr int page = smallest_screen.height - 4;
    first_row_ = std::clamp(first_row_ + direction * page, 0, (static_cast<int>(commands_.size()) - 1) / page * page);
}

}  // namespace chess::client
