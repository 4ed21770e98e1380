#include "client/core/promotion_dialog.hpp"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "client/core/context.hpp"
#include "client/model/cycle.hpp"
#include "client/widgets/box.hpp"

namespace chess::client {

void PromotionDialog::draw(Canvas& canvas, const Frame& frame, const Appearance& look) const {
    const auto kinds = pieces_.promotions();
    const Rect inside = draw_box(canvas, frame.dialog_area, "Promote to", {16, static_cast<int>(kinds.size())}, look);
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const Piece& piece = *pieces_.find(kinds[i], color_);
        const bool chosen = i == highlighted_;
        const std::string label = fmt::format("{} {} {:<9} {} ", chosen ? '>' : ' ', look.in_text(piece),
                                              text::capitalized(piece.name()), kinds[i].small_letter());
        canvas.write(inside.row(static_cast<int>(i)), {{label, chosen ? look.palette().highlight : Style{}}});
        canvas.add_target(inside.row(static_cast<int>(i)), Row{i});
    }
}

void PromotionDialog::on_key(Key pressed) {
    const auto kinds = pieces_.promotions();
    for (const Kind kind : kinds) {
        if (pressed == key(static_cast<char32_t>(kind.letter())) ||
            pressed == key(static_cast<char32_t>(kind.small_letter())))
            return choose(kind);
    }
    const auto is_among = [pressed](std::initializer_list<Key> keys) { return std::ranges::count(keys, pressed) > 0; };
    if (is_among({Key::enter, key(' ')})) choose(kinds[highlighted_]);
    if (pressed == Key::escape) context().screens().close_dialog();
    if (is_among({Key::down, Key::right, key('j'), key('l')})) highlighted_ = stepped(highlighted_, 1, kinds.size());
    if (is_among({Key::up, Key::left, key('k'), key('h')})) highlighted_ = stepped(highlighted_, -1, kinds.size());
}

void PromotionDialog::on_pointer(const Pointer& pointer) {
    if (const auto row = pointer.pressed_row(); row && *row < pieces_.promotions().size())
        choose(pieces_.promotions()[*row]);
    if (const auto arrow = pointer.wheel_key()) on_key(*arrow);
    if (pointer.gesture == Gesture::other_button) on_key(Key::escape);
}

void PromotionDialog::choose(Kind kind) {
    context().screens().close_dialog();
    on_chosen_(kind);
}

}  // namespace chess::client
