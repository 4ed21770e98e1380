#include "client/widgets/title_page.hpp"

#include <algorithm>

#include "client/widgets/footer.hpp"
#include "common/pieces/piece_set.hpp"

namespace chess::client {

namespace {

/// A row of pieces on squares.
void draw_banner(Canvas& canvas, Rect row, const Appearance& look) {
    const auto pieces = orthodox_pieces().of(Color::white);
    const Rect strip = row.centered({static_cast<int>(pieces.size()) * 3, 1});
    for (int i = 0; const auto& entry : pieces) {
        const Color color = i % 2 == 0 ? Color::white : Color::black;
        const Style style =
            look.palette().piece_on(color, i % 2 == 0 ? look.palette().square.dark : look.palette().square.light);
        canvas.fill({strip.x + i * 3, strip.y, 3, 1}, ' ', style);
        canvas.put({strip.x + i * 3 + 1, strip.y}, look.on_board(*orthodox_pieces().find(entry.kind, color)), style);
        ++i;
    }
}

}  // namespace

TitlePage draw_title_page(Canvas& canvas, const std::string& title, const std::string& subtitle, int body_rows,
                          const Appearance& look) {
    constexpr int widest = 60;
    const Size screen = canvas.size();
    const int footer_rows = screen.height >= body_rows + 5 ? 3 : 2;
    const int head_rows = screen.height >= body_rows + footer_rows + 5 ? 5 : 2;
    const Rect page = canvas.bounds().centered(
        {std::min(screen.width, widest), std::min(screen.height, head_rows + body_rows + footer_rows)});
    const int title_row = head_rows > 2 ? 2 : 0;
    if (title_row > 0) draw_banner(canvas, page.row(0), look);
    canvas.write(page.row(title_row), {{title, strong}}, Align::center);
    canvas.write(page.row(title_row + 1), {{subtitle, faint}}, Align::center);
    return {.body = {page.x, page.y + head_rows, page.width, page.height - head_rows - footer_rows},
            .footer = footer_of(page)};
}

}  // namespace chess::client
