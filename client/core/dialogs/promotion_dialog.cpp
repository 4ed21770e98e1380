#include "client/core/dialogs/promotion_dialog.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/core/context.hpp"
#include "client/model/input/cycle.hpp"
#include "client/widgets/box.hpp"
#include "client/widgets/table.hpp"

namespace chess::client {

void PromotionDialog::draw(Canvas& canvas, const Frame& frame, const Appearance& look) const {
    constexpr int room_for_marks = 7;
    std::vector<const Piece*> pieces;
    int widest = 9;
    for (const Kind kind : choices()) {
        pieces.push_back(position_.piece_set().find(kind, color_));
        widest = std::max(widest, text::width(pieces.back()->name()));
    }

    // A list that would reach into the footer goes in columns.
    const int count = static_cast<int>(pieces.size());
    const int columns = 1 + (count - 1) / (canvas.size().height - 4);
    const int rows = 1 + (count - 1) / columns;
    const Rect inside =
        draw_box(canvas, frame.dialog_area, "Promote to", {columns * (widest + room_for_marks), rows}, look);
    const int width = inside.width / columns;
    for (int i = 0; const Piece* piece : pieces) {
        const Rect cells{inside.x + i / rows * width, inside.y + i % rows, width, 1};
        const auto index = static_cast<std::size_t>(i++);
        const bool chosen = index == highlighted_;
        const std::string label =
            fmt::format("{} {} {} {} ", chosen ? '>' : ' ', look.in_text(*piece),
                        fitted(text::capitalized(piece->name()), width - room_for_marks), piece->kind().small_letter());
        canvas.write(cells, {{label, chosen ? look.palette().highlight : Style{}}});
        canvas.add_target(cells, Row{index});
    }
}

void PromotionDialog::on_key(Key pressed) {
    const auto kinds = choices();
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
    if (const auto row = pointer.pressed_row(); row && *row < choices().size()) choose(choices()[*row]);
    if (const auto arrow = pointer.wheel_key()) on_key(*arrow);
    if (pointer.gesture == Gesture::other_button) on_key(Key::escape);
}

void PromotionDialog::choose(Kind kind) {
    context().screens().close_dialog();
    on_chosen_(kind);
}

}  // namespace chess::client
