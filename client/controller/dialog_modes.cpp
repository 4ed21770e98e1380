#include "client/controller/dialog_modes.hpp"

#include <algorithm>

#include "client/controller/cycle.hpp"
#include "client/controller/saver.hpp"

namespace chess::client {

void ConfirmMode::on_key(Key pressed) {
    const bool yes = pressed == key('y') || pressed == key('Y');
    if (!yes && pressed != key('n') && pressed != key('N') && pressed != Key::escape) return;
    model().dialog = {};
    if (yes) action_ == Action::save ? Saver(context()).write(true) : screen_mode(context())->on_confirmed(action_);
}

PromotionMode::PromotionMode(Context& context, const Surface& surface, PromotionChoice& choice)
    : Mode(context), choice_(choice), kinds_(surface.present_position().piece_set().promotions()) {}

void PromotionMode::on_key(Key pressed) {
    for (const Kind kind : kinds_) {
        for (const char letter : {kind.letter(), kind.small_letter()}) {
            if (pressed == key(static_cast<char32_t>(letter))) return promote_to(kind);
        }
    }
    const auto action = action_for(pressed);
    if (action == Action::select) {
        promote_to(kinds_[choice_.highlighted]);
    } else if (action == Action::cancel) {
        model().dialog = {};
    } else if (action == Action::down || action == Action::right) {
        choice_.highlighted = stepped(choice_.highlighted, 1, kinds_.size());
    } else if (action == Action::up || action == Action::left) {
        choice_.highlighted = stepped(choice_.highlighted, -1, kinds_.size());
    }
}

void PromotionMode::on_pointer(const Pointer& pointer) {
    const auto* row = std::get_if<Row>(&pointer.target);
    if (pointer.gesture == Gesture::press && row != nullptr && row->index < kinds_.size())
        return promote_to(kinds_[row->index]);
    pointer.gesture == Gesture::other_button ? on_key(Key::escape) : Mode::on_pointer(pointer);
}

void PromotionMode::promote_to(Kind kind) {
    const MoveRequest request{.from = choice_.move.from, .to = choice_.move.to, .promotion = kind};
    model().dialog = {};
    screen_mode(context())->on_move(request);
}

void HelpMode::on_key(Key pressed) {
    const auto action = action_for(pressed);
    if (action == Action::up || action == Action::down || pressed == Key::page_up || pressed == Key::page_down) {
        // By pages, as the controller does not know how many rows the screen shows.
        const int last = static_cast<int>(bindings().size()) - 1;
        const bool onwards = action == Action::down || pressed == Key::page_down;
        help_.first_row =
            std::clamp(help_.first_row + (onwards ? Help::page : -Help::page), 0, last / Help::page * Help::page);
    } else {
        model().dialog = {};
    }
}

}  // namespace chess::client
