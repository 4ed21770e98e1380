#include "client/controller/board_mode.hpp"

#include "client/controller/errands.hpp"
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
        case Action::resign: ask_to_resign(); break;
        case Action::leave:
        case Action::quit: ask_to_leave(action); break;
        default: Mode::on_action(action);
    }
}

void BoardMode::on_confirmed(Action action) {
    switch (action) {
        case Action::resign: context().send(proto::Resign{table_.game().code()}); break;
        case Action::leave: leave_table(context()); break;
        default: Mode::on_action(action);
    }
}

void BoardMode::ask_to_resign() {
    if (!table_.is_playing()) return context().warn("You have no game under way here.");
    model().dialog = Confirmation{Action::resign, "Resign this game?"};
}

void BoardMode::ask_to_leave(Action action) {
    if (!table_.is_playing()) return on_confirmed(action);
    model().dialog = Confirmation{action, "Leave this game? That does not resign it."};
}

}  // namespace chess::client
