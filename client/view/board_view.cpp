#include "client/view/board_view.hpp"

#include "client/view/pixels.hpp"

namespace chess::client {

using board::side_length;

void BoardView::draw(Canvas& canvas) const {
    draw_squares(canvas);
    for (const Square square : SquareSet::all()) {
        draw_content(canvas, square);
        draw_marks(canvas, square);
    }
    draw_coordinates(canvas);
}

Rect BoardView::cells_of(Square square) const {
    const bool white_below = scene_.bottom == Color::white;
    const int column = white_below ? square.file() : side_length - 1 - square.file();
    const int row = white_below ? side_length - 1 - square.rank() : square.rank();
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
    return shade(scene_.last_move.contains(square) ? palette.last_move : palette.square);
}

std::optional<BoardView::Flanks> BoardView::mark_of(Square square) const {
    if (scene_.selected.contains(square)) return Flanks{'<', '>'};
    if (scene_.captures.contains(square)) return Flanks{look_.either(U'×', 'x'), look_.either(U'×', 'x')};
    if (scene_.targets.contains(square) && scene_.position.at(square) != nullptr) return Flanks{'(', ')'};
    if (scene_.check.contains(square)) return Flanks{'!', '!'};
    if (scene_.premove.contains(square)) return Flanks{'{', '}'};
    if (scene_.last_move.contains(square)) return Flanks{look_.either(U'·', '\''), look_.either(U'·', '\'')};
    return std::nullopt;
}

void BoardView::draw_squares(Canvas& canvas) const {
    const Rect& board = layout_.board;
    if (look_.colors() == ColorDepth::none) {
        for (const Square square : ~SquareSet::light()) canvas.fill(cells_of(square), look_.either(U'░', ':'), faint);
        return;
    }
    Pixels pixels({board.width, board.height});
    for (const Square square : SquareSet::all()) {
        const Rect cells = cells_of(square);
        const int top = (cells.y - board.y) * 2 + (layout_.half_row_down ? 1 : 0);
        pixels.fill({cells.x - board.x, top, cells.width, cells.height * 2}, background_of(square));
    }
    pixels.draw(canvas, {board.x, board.y});
}

void BoardView::draw_content(Canvas& canvas, Square square) const {
    const Point center = center_of(square);
    if (const Piece* piece = scene_.position.at(square)) {
        Style style = look_.palette().piece[piece->color()];
        if (!style.background) style.background = background_of(square);
        // Glyphs often spill out of their cell, and need a plain background to spill onto.
        if (layout_.square.width > 3) canvas.fill({center.x - 1, center.y, 3, 1}, ' ', style);
        canvas.put(center, look_.on_board(*piece), style);
    } else if (scene_.targets.contains(square)) {
        canvas.put(center, look_.either(U'•', '*'),
                   {.foreground = look_.palette().mark, .background = background_of(square), .bold = true});
    }
}

void BoardView::draw_marks(Canvas& canvas, Square square) const {
    const Point center = center_of(square);
    const int edge = layout_.square.width / 2;
    const auto flank = [&](Flanks flanks, int distance, Ink ink) {
        const Style style{.foreground = ink, .background = background_of(square), .bold = true};
        canvas.put({center.x - distance, center.y}, flanks.left, style);
        canvas.put({center.x + distance, center.y}, flanks.right, style);
    };
    const bool has_cursor = scene_.cursor.contains(square);
    if (const auto mark = mark_of(square))
        flank(*mark, has_cursor ? std::max(edge - 1, 1) : edge, look_.palette().mark);
    if (has_cursor) flank({'[', ']'}, edge, look_.palette().cursor_mark);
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
