#include "client/controller/board_mode.hpp"

#include <fmt/core.h>

#include "client/controller/errands.hpp"
#include "client/controller/etiquette.hpp"
#include "client/controller/mover.hpp"
#include "client/model/words.hpp"

namespace chess::client {

void BoardMode::on_action(Action action) {
    switch (action) {
        case Action::up: table_.move_cursor({.ranks = 1}); break;
        case Action::down: table_.move_cursor({.ranks = -1}); break;
        case Action::left: table_.move_cursor({.files = -1}); break;
        case Action::right: table_.move_cursor({.files = 1}); break;
        case Action::next: jump(1); break;
        case Action::previous: jump(-1); break;
        case Action::select: Mover(context(), table_).touch(table_.cursor()); break;
        case Action::cancel: cancel(); break;
        case Action::chat: model().prompt = {.purpose = Prompt::Purpose::chat}; break;
        case Action::play:
            if (table_.may_offer_rematch()) {  // A new opponent, for the same kind of game.
                model().pace = table_.game().time_control();
                model().variant = table_.game().state().variant;
            }
            Mode::on_action(action);
            break;
        case Action::flip: table_.flip(); break;
        case Action::back: look_at(table_.shown_ply() - 1); break;
        case Action::forward: look_at(table_.shown_ply() + 1); break;
        case Action::start: look_at(0); break;
        case Action::present: table_.return_to_present(); break;
        case Action::board: context().say(model().text_mode ? board_report(table_) : pieces_report(table_)); break;
        case Action::pieces: context().say(pieces_report(table_)); break;
        case Action::clocks: context().say(clocks_report(table_, context().now())); break;
        case Action::moves: context().say(moves_report(table_)); break;
        case Action::draw:
        case Action::takeback:
        case Action::accept:
        case Action::decline:
        case Action::abort:
        case Action::resign:
        case Action::claim_win:
        case Action::claim_draw:
        case Action::rematch: Etiquette(context(), table_).begin(action); break;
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

void BoardMode::on_pointer(const Pointer& pointer) {
    const auto* square = std::get_if<Square>(&pointer.target);
    const auto* ply = std::get_if<Ply>(&pointer.target);
    switch (pointer.gesture) {
        case Gesture::press:
            if (square != nullptr) return on_press(*square);
            return ply != nullptr ? look_at(ply->count) : Mode::on_pointer(pointer);
        case Gesture::drag:
            if (square != nullptr) table_.set_cursor(*square);
            break;
        case Gesture::release: on_release(square); break;
        case Gesture::other_button: cancel(); break;
        case Gesture::wheel_up: on_action(Action::back); break;
        case Gesture::wheel_down: on_action(Action::forward); break;
    }
}

void BoardMode::on_press(Square square) {
    table_.set_cursor(square);
    const auto before = table_.hand();
    const bool held_before = before && before->square == square;
    if (!held_before) Mover(context(), table_).touch(square);
    if (const auto& hand = table_.hand(); hand && hand->square == square) {
        table_.set_hand({{.square = square, .dragging = true, .held_before = held_before}});
    }
}

void BoardMode::on_release(const Square* square) {
    const auto hand = table_.hand();
    if (!hand || !hand->dragging) return;
    const bool was_a_click = square != nullptr && *square == hand->square;
    table_.set_hand(was_a_click && !hand->held_before ? std::optional(Table::Hand{hand->square}) : std::nullopt);
    if (square == nullptr || was_a_click) return;
    table_.set_cursor(*square);
    Mover(context(), table_).attempt({.from = hand->square, .to = *square});
}

void BoardMode::jump(int direction) {
    const SquareSet targets = table_.targets();
    const int here = static_cast<int>(seen_from(table_.bottom(), table_.cursor()).index());
    for (int distance = 1; distance <= board::square_count; ++distance) {
        const int index = (here + direction * distance + board::square_count) % board::square_count;
        const Square square = seen_from(table_.bottom(), Square::at_index(index));
        if (table_.hand() ? targets.contains(square) : !table_.moves_from(square).empty())
            return table_.set_cursor(square);
    }
}

void BoardMode::cancel() {
    if (table_.is_looking_back()) return table_.return_to_present();
    table_.set_hand({});
    table_.set_premove({});
}

void BoardMode::look_at(int ply) {
    table_.look_at(ply);
    if (!model().text_mode) return;
    const auto move = table_.shown_move();
    const int shown = table_.shown_ply();
    context().say(move ? fmt::format("After ply {}: {}.", shown,
                                     move_in_words(table_.game().game().position_at(shown - 1), *move))
                       : "The starting position.");
}

void BoardMode::ask_to_leave(Action action) {
    if (!table_.is_playing()) return on_confirmed(action);
    const std::string_view unsent = table_.pending() ? " Your last move has not reached the server." : "";
    const std::string_view clock = table_.game().time_control() ? ", and the clocks go on" : "";
    const std::string way_back = action == Action::quit
                                     ? "start chess-client again under the same name"
                                     : "choose it on the home screen, or type join " + table_.game().code().str();
    model().dialog = Confirmation{
        action, fmt::format("Leave this game?{} That does not resign it{}. To return, {}.", unsent, clock, way_back)};
}

}  // namespace chess::client
