#include "client/controller/menu_mode.hpp"

#include <algorithm>

#include "client/controller/commands.hpp"
#include "client/controller/cycle.hpp"

namespace chess::client {

MenuMode::MenuMode(Context& context, std::vector<MenuItem> menu, std::size_t& row)
    : Mode(context), menu_(std::move(menu)), row_(row) {
    row_ = std::min(row_, menu_.size() - 1);
}

void MenuMode::on_action(Action action) {
    switch (action) {
        case Action::up:
        case Action::previous: row_ = stepped(row_, -1, menu_.size()); break;
        case Action::down:
        case Action::next: row_ = stepped(row_, 1, menu_.size()); break;
        case Action::left: adjust(menu_[row_], -1); break;
        case Action::right: adjust(menu_[row_], 1); break;
        case Action::select: choose(menu_[row_]); break;
        default: Mode::on_action(action);
    }
}

void MenuMode::on_pointer(const Pointer& pointer) {
    const auto* row = std::get_if<Row>(&pointer.target);
    if (row == nullptr || pointer.gesture != Gesture::press || row->index >= menu_.size())
        return Mode::on_pointer(pointer);
    row_ = row->index;
    choose(menu_[row_]);
}

void MenuMode::choose(const MenuItem& item) {
    item.command.empty() ? adjust(item, 1) : run_command(context(), item.command);
}

}  // namespace chess::client
