#include "client/controller/board_mode.hpp"

#include <fmt/core.h>

#include "client/controller/errands.hpp"
#include "client/controller/etiquette.hpp"
#include "client/controller/mover.hpp"

namespace chess::client {

void BoardMode::on_action(Action action) {
    switch (action) {
        case Action::up: table_.move_cursor({.ranks = 1}); break;
        case Action::down: table_.move_cursor({.ranks = -1}); break;
        case Action::left: table_.move_cursor({.files = -1}); break;
        case Action::right: table_.move_cursor({.files = 1}); break;
        case Action::select: Mover(context(), table_).touch(table_.cursor()); break;
        case Action::cancel: table_.select(std::nullopt); break;
        case Action::resign:
        case Action::abort:
        case Action::draw:
        case Action::takeback:
        case Action::rematch:
        case Action::accept:
        case Action::decline:
        case Action::claim_win:
        case Action::claim_draw: Etiquette(context(), table_).begin(action); break;
        case Action::leave:
        case Action::quit: ask_to_leave(action); break;
        default: Mode::on_action(action);
    }
}

void BoardMode::on_confirmed(Action action) {
    switch (action) {
        case Action::leave: leave_table(context()); break;
        case Action::quit: Mode::on_action(action); break;
        default: Etiquette(context(), table_).carry_out(action);
    }
}

void BoardMode::ask_to_leave(Action action) {
    if (!table_.is_playing()) return on_confirmed(action);
    const std::string_view clock = table_.game().time_control() ? ", and the clocks go on" : "";
    const std::string_view way_back =
        action == Action::quit ? "Start chess-client again" : "Choose it on the home screen";
    model().dialog =
        Confirmation{action, fmt::format("Leave this game? That does not resign it{}. {} to return.", clock, way_back)};
}

}  // namespace chess::client
