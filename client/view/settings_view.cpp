#include "client/view/settings_view.hpp"

#include <algorithm>

#include "client/view/board_view.hpp"
#include "client/view/footer_view.hpp"
#include "client/view/menu_view.hpp"

namespace chess::client {
namespace {

using namespace board::literals;

/// Every piece in both colours, and most of the marks, on the top two ranks.
BoardScene sample() {
    BoardScene scene{.position = Position(),
                     .cursor = "h8"_sq,
                     .selected = "g7"_sq,
                     .targets = "h7"_sq,
                     .last_move = SquareSet("a8"_sq) | "b8"_sq};
    for (const Color color : both_colors) {
        for (int file = 1; const auto& entry : orthodox_pieces().of(color)) {
            scene.position.put({file++, color == Color::white ? 6 : 7}, *entry.piece);
        }
    }
    return scene;
}

}  // namespace

void draw_settings(Canvas& canvas, const Model& model, const Look& look, Instant now) {
    const Size screen = canvas.size();
    const Layout layout = layout_for(screen, look);
    Canvas whole_board(screen);
    BoardView(sample(), layout, look).draw(whole_board);
    const int half_rows = layout.half_row_down ? 1 : 0;
    const Rect preview{layout.board.x, layout.board.y, layout.board.width, 2 * layout.square.height + half_rows};

    const std::vector<MenuItem> menu = settings_menu(model.settings);
    const int menu_rows = std::min(height_of(menu), screen.height - preview.height - 3);
    const int gap = screen.height >= height_of(menu) + preview.height + 6 ? 1 : 0;
    const Rect page = canvas.bounds().centered({std::min(screen.width, 64), menu_rows + preview.height + 3 + 3 * gap});
    canvas.write(page.row(0), {{"Settings", strong}}, Align::center);
    const Rect rows{page.x, page.y + 1 + gap, page.width, menu_rows};
    draw_menu(canvas, rows, menu, model.settings_row.value_or(0), look);
    canvas.copy(whole_board, preview, {(screen.width - preview.width) / 2, rows.bottom() + gap});

    draw_footer(canvas, footer_of(page), model, look, now);
}

}  // namespace chess::client
