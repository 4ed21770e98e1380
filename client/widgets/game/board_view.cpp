#include "client/widgets/game/board_view.hpp"

#include <algorithm>

#include "client/widgets/game/tray_view.hpp"

namespace chess::client {

using board::side_length;

void BoardView::draw(Canvas& canvas) const {
    draw_squares(canvas);
    for (const Square square : SquareSet::all()) {
        draw_content(canvas, square);
        draw_marks(canvas, square);
        Rect clickable = cells_of(square);
        if (layout_.half_row_down && clickable.bottom() + 1 == layout_.board.bottom()) ++clickable.height;
        canvas.add_target(clickable, square);
    }
    draw_coordinates(canvas);
    if (const auto& trays = layout_.trays) TrayView(scene_, *trays, look_).draw(canvas);
}

Rect BoardView::cells_of(Square square) const {
    const int column = seen_from(scene_.bottom, square).file();
    const int row = side_length - 1 - seen_from(scene_.bottom, square).rank();
    const Size size = layout_.square;
    return {layout_.board.x + column * size.width, layout_.board.y + row * size.height, size.width, size.height};
}

Point BoardView::center_of(Square square) const {
    const Rect cells = cells_of(square);
    return {.x = cells.x + cells.width / 2, .y = cells.y + cells.height / 2};
}

Ink BoardView::background_of(Square square) const {
    const Palette& palette = look_.palette();
    const auto shade = [square](const Shades& shades) { return square.is_light() ? shades.light : shades.dark; };
    if (scene_.selected.contains(square)) return shade(palette.selected);
    if (scene_.check.contains(square)) return shade(palette.check);
    if (scene_.cursor.contains(square)) return shade(palette.cursor);
    if (scene_.premove.contains(square)) return shade(palette.premove);
    if (scene_.blast.contains(square)) return shade(palette.blast);
    if (scene_.last_move.contains(square)) return shade(palette.last_move);
    return shade(is_goal(square) ? palette.goal : palette.square);
}

std::optional<BoardView::Flanks> BoardView::mark_of(Square square) const {
    if (scene_.selected.contains(square)) return Flanks{'<', '>'};
    if (scene_.captures.contains(square)) return Flanks{look_.either(U'×', 'x'), look_.either(U'×', 'x')};
    if (scene_.targets.contains(square) && scene_.position.at(square) != nullptr) return Flanks{'(', ')'};
    if (scene_.check.contains(square)) return Flanks{'!', '!'};
    if (scene_.premove.contains(square)) return Flanks{'{', '}'};
    if (scene_.last_move.contains(square)) return Flanks{look_.either(U'·', '\''), look_.either(U'·', '\'')};
    if (is_goal(square)) return Flanks{'^', '^'};
    return std::nullopt;
}

bool BoardView::shows_explosion(Square square) const {
    return (scene_.blast - scene_.targets - scene_.position.occupied()).contains(square);
}

std::optional<Picture> BoardView::picture_on(Square square) const {
    const Piece* piece = scene_.position.at(square);
    return layout_.pictures && piece != nullptr ? picture_for(piece->letter(), layout_.square) : std::nullopt;
}

void BoardView::draw_squares(Canvas& canvas) const {
    const Rect& board = layout_.board;
    if (look_.colors() == ColorDepth::none) {
        for (const Square square : ~SquareSet::light()) canvas.fill(cells_of(square), look_.either(U'░', ':'), faint);
        return;
    }
    Pixels pixels({board.width, board.height});
    for (const Square square : SquareSet::all()) paint_square(pixels, square);
    pixels.draw(canvas, {board.x, board.y});
}

void BoardView::paint_square(Pixels& pixels, Square square) const {
    const Palette& palette = look_.palette();
    const Rect cells = cells_of(square);
    const Rect area{cells.x - layout_.board.x, (cells.y - layout_.board.y) * 2 + (layout_.half_row_down ? 1 : 0),
                    cells.width, cells.height * 2};
    pixels.fill(area, background_of(square));

    const Piece* piece = scene_.position.at(square);
    if (const auto picture = picture_on(square)) {
        picture->paint(pixels, area, palette.piece[piece->color()].foreground, palette.shading[piece->color()]);
    } else if (has_room_for_large_dots() && piece == nullptr && scene_.targets.contains(square)) {
        for (const Size arm : {Size{3, 2}, Size{1, 4}}) pixels.fill(area.centered(arm), palette.target);
    } else if (layout_.pictures && shows_explosion(square)) {
        if (const auto flames = explosion_picture(layout_.square))
            flames->paint(pixels, area, palette.fire, palette.fire);
    }
}

void BoardView::draw_content(Canvas& canvas, Square square) const {
    const Point center = center_of(square);
    const Piece* piece = scene_.position.at(square);
    if (const auto picture = picture_on(square)) {
        const ByColor<Style>& inks = look_.palette().piece;
        const Style on_shield{inks[opposite(piece->color())].foreground, inks[piece->color()].foreground, true};
        if (picture->needs_letter) canvas.put(center, static_cast<char32_t>(piece->symbol()), on_shield);
    } else if (piece != nullptr) {
        const Style style = look_.palette().piece_on(piece->color(), background_of(square));
        // Glyphs often spill out of their cell, and need a plain background to spill onto.
        if (layout_.square.width > 3) canvas.fill({center.x - 1, center.y, 3, 1}, ' ', style);
        canvas.put(center, look_.on_board(*piece), style);
    } else if (scene_.targets.contains(square) && !has_room_for_large_dots()) {
        canvas.put(center, look_.either(U'•', '*'), look_.palette().mark_on(background_of(square)));
    } else if (!layout_.pictures && shows_explosion(square)) {
        canvas.put(center, look_.either(U'☼', '#'), look_.palette().mark_on(background_of(square)));
    }
}

void BoardView::draw_marks(Canvas& canvas, Square square) const {
    const bool has_cursor = scene_.cursor.contains(square);
    if (has_cursor) draw_cursor(canvas, square);
    const auto mark = mark_of(square);
    if (!mark) return;

    // On a square of one or two rows the cursor is in the mark's place. The mark moves in, or shares it.
    const bool crowded = has_cursor && layout_.square.height < 3;
    const int distance = std::max(layout_.square.width / 2 - (crowded ? 1 : 0), 1);
    const Point center = center_of(square);
    const Style style = look_.palette().mark_on(background_of(square));
    if (!crowded || layout_.square.width > 3) canvas.put({center.x - distance, center.y}, mark->left, style);
    canvas.put({center.x + distance, center.y}, mark->right, style);
}

void BoardView::draw_cursor(Canvas& canvas, Square square) const {
    const Rect cells = cells_of(square);
    const Style style = look_.palette().mark_on(background_of(square));
    const auto flank = [&](int y, char32_t left, char32_t right) {
        canvas.put({cells.x, y}, left, style);
        canvas.put({cells.right() - 1, y}, right, style);
    };
    if (cells.height < 3) return flank(center_of(square).y, '[', ']');
    flank(cells.y + (layout_.half_row_down ? 1 : 0), look_.either(U'╔', '['), look_.either(U'╗', ']'));
    flank(cells.bottom() - 1, look_.either(U'╚', '['), look_.either(U'╝', ']'));
}

void BoardView::draw_coordinates(Canvas& canvas) const {
    for (int i = 0; i < side_length; ++i) {
        const Square square(i, i);
        const Point center = center_of(square);
        const auto style = [this](SquareSet line) { return scene_.cursor.intersects(line) ? strong : faint; };
        canvas.put({layout_.board.x - 2, center.y}, static_cast<char32_t>(square.rank_digit()),
                   style(SquareSet::rank(i)));
        canvas.put({center.x, layout_.board.bottom()}, static_cast<char32_t>(square.file_letter()),
                   style(SquareSet::file(i)));
    }
}

}  // namespace chess::client
