#include "client/widgets/game/tray_view.hpp"

#include <fmt/core.h>

#include "client/model/wording/variant_text.hpp"
#include "client/widgets/game/pictures.hpp"

namespace chess::client {

void TrayView::draw(Canvas& canvas) const {
    for (const Color color : both_colors) {
        const Rect tray = color == scene_.bottom ? trays_.bottom : trays_.top;
        if (scene_.position.variant().traits().pockets) {
            draw_pocket(canvas, tray, color);
        } else {
            draw_checks(canvas, tray, color);
        }
    }
}

void TrayView::draw_checks(Canvas& canvas, Rect tray, Color color) const {
    const int given = checks_given(scene_.position, color);
    const int to_win = scene_.position.variant().traits().checks_to_win;
    const Style& lit = given + 1 >= to_win ? look_.palette().warning : look_.palette().highlight;
    canvas.write(tray.row(0), {{"checks", faint}});
    canvas.write(tray.row(1), {{fmt::format("{} of {}", given, to_win), given > 0 ? lit : Style{}}});
}

void TrayView::draw_pocket(Canvas& canvas, Rect tray, Color color) const {
    const Size size = trays_.slot;
    for (int from_edge = 0; const Kind kind : pocket_kinds(scene_.position.variant())) {
        const int y = color == scene_.bottom ? tray.bottom() - size.height - from_edge : tray.y + from_edge;
        draw_slot(canvas, {tray.x, y, size.width, size.height}, {color, kind});
        from_edge += size.height;
    }
}

void TrayView::draw_slot(Canvas& canvas, Rect cells, PocketSlot slot) const {
    const Style mark = look_.palette().mark_on(background_of(slot));
    canvas.fill(cells, ' ', mark);
    canvas.add_target(cells, slot);
    draw_piece(canvas, cells, slot);

    const Rect middle = cells.row(cells.height / 2);
    if (const int count = count_in(slot); count > 0)
        canvas.write(middle.inset(1, 0), {{std::to_string(count), mark}}, Align::right);
    if (slot != scene_.selected_slot && slot != scene_.cursor_slot) return;
    canvas.put({middle.x, middle.y}, slot == scene_.selected_slot ? '<' : '[', mark);
    canvas.put({middle.right() - 1, middle.y}, slot == scene_.selected_slot ? '>' : ']', mark);
}

void TrayView::draw_piece(Canvas& canvas, Rect cells, PocketSlot slot) const {
    const Palette& palette = look_.palette();
    const Piece& piece = *scene_.position.piece_set().find(slot.kind, slot.color);
    const Ink background = background_of(slot);
    const Ink ghost = palette.square.light;
    const bool is_held = count_in(slot) > 0;

    constexpr int room_for_count = 2;
    const Size room{cells.width - room_for_count, cells.height};
    if (const auto picture = picture_for(piece.letter(), room)) {
        const Rect area{0, 0, room.width, room.height * 2};
        Pixels pixels(room);
        pixels.fill(area, background);
        picture->paint(pixels, area, is_held ? palette.piece[slot.color].foreground : ghost,
                       is_held ? palette.shading[slot.color] : ghost);
        pixels.draw(canvas, {cells.x, cells.y});
    } else if (is_held) {
        canvas.put({cells.x + 1, cells.y}, look_.on_board(piece), palette.piece_on(slot.color, background));
    } else {
        // A faded piece needs colours that are the same on every terminal.
        const char32_t trace = look_.colors() == ColorDepth::full ? look_.on_board(piece) : look_.either(U'·', '.');
        canvas.put({cells.x + 1, cells.y}, trace, {.foreground = ghost, .background = background});
    }
}

Ink TrayView::background_of(PocketSlot slot) const {
    const Palette& palette = look_.palette();
    if (slot == scene_.selected_slot) return palette.selected.light;
    if (slot == scene_.cursor_slot) return palette.cursor.light;
    return count_in(slot) > 0 ? palette.square.light : palette.square.dark;
}

}  // namespace chess::client
