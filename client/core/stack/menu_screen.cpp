#include "client/core/stack/menu_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/model/input/cycle.hpp"
#include "client/widgets/table.hpp"

namespace chess::client {

void MenuScreen::add_commands(CommandTable& commands) {
    commands.add<MenuScreen>(
        "in a list",
        {
            {"", {Key::up, key('k'), Key::back_tab}, "The row above", [](MenuScreen& menu) { menu.step(-1); }},
            {"", {Key::down, key('j'), Key::tab}, "The row below", [](MenuScreen& menu) { menu.step(1); }},
            {"", {Key::left, key('h')}, "The value before", [](MenuScreen& menu) { menu.adjust(-1); }},
            {"", {Key::right, key('l')}, "The next value", [](MenuScreen& menu) { menu.adjust(1); }},
            {"", {Key::enter, key(' ')}, "Take the row", &MenuScreen::choose},
            {"pick N", {}, "Take that row", &MenuScreen::pick},
        });
}

Frame MenuScreen::draw(Canvas& canvas, const Appearance& look) const {
    const Rect sheet =
        canvas.bounds().centered({std::min(canvas.size().width, 66), std::min(canvas.size().height, 26)});
    canvas.write(sheet.row(0), {{title(), strong}}, Align::center);
    canvas.write(sheet.row(1), {{remark(), faint}}, Align::center);
    const int head = remark().empty() ? 2 : 3;
    const Rect body{sheet.x, sheet.y + head, sheet.width, sheet.height - head - 3};
    const Menu menu = items();
    draw_menu(canvas, body, menu, row_, look);
    const int used = height_of(menu) + 1;
    draw_below(canvas, {body.x, body.y + used, body.width, body.height - used}, look);
    return {footer_of(sheet), canvas.bounds()};
}

std::vector<std::string> MenuScreen::describe() const {
    std::string list = title() + ". " + remark();
    for (int row = 0; const MenuItem& item : items()) {
        const std::string words = item.label + (item.detail.empty() ? "" : ", " + item.detail);
        list += fmt::format(" {}{}.", item.choose ? fmt::format("Row {}: ", ++row) : "",
                            fmt::join(text::split(words), " "));
    }
    return {list};
}

void MenuScreen::on_pointer(const Pointer& pointer) {
    const auto row = pointer.pressed_row();
    if (!row || *row >= items().size()) return Screen::on_pointer(pointer);
    row_ = *row;
    choose();
}

std::optional<proto::GameCode> MenuScreen::chosen_game() const {
    return highlighted().game;
}

std::function<void()> MenuScreen::running(std::string line) const {
    return [&context = context(), line = std::move(line)] { context.run(line); };
}

std::string MenuScreen::in_column(const std::string& words, int width) const {
    return context().is_text_mode() ? words : fitted(words, width);
}

MenuItem MenuScreen::highlighted() const {
    const Menu menu = items();
    return menu[std::min(row_, menu.size() - 1)];
}

void MenuScreen::step(int direction) {
    const std::size_t count = items().size();
    row_ = stepped(std::min(row_, count - 1), direction, count);
}

void MenuScreen::adjust(int direction) const {
    if (const MenuItem item = highlighted(); item.adjust) item.adjust(direction);
}

void MenuScreen::choose() const {
    const MenuItem item = highlighted();
    if (!item.choose) return adjust(1);
    item.choose();
}

void MenuScreen::pick(const std::string& number) const {
    Menu menu = items();
    std::erase_if(menu, [](const MenuItem& item) { return !item.choose; });
    const std::size_t index = text::to_integer<std::size_t>(number).value_or(0) - 1;
    if (index >= menu.size()) return context().warn("The list has no such row.");
    menu[index].choose();
}

}  // namespace chess::client
