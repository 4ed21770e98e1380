#include "client/view/shelf_view.hpp"

#include <fmt/format.h>

#include "client/view/footer_view.hpp"

namespace chess::client {

void draw_shelf(Canvas& canvas, const Model& model, const Shelf& shelf, const Look& look, Instant now) {
    const Rect sheet = canvas.bounds().centered({std::min(canvas.size().width, 130), canvas.size().height});
    canvas.write(sheet.row(0), {{shelf.file(), strong}}, Align::center);
    canvas.write(sheet.row(1), {{shelf.summary(), faint}}, Align::center);

    const auto rows = static_cast<std::size_t>(sheet.height - 4);
    const std::size_t count = shelf.matches().size();
    const std::size_t first = std::min(shelf.row() - std::min(shelf.row(), rows / 2), count - std::min(count, rows));
    const int digits = static_cast<int>(std::to_string(shelf.cards().size()).size());
    const int names = sheet.width < 60 ? sheet.width - 9 : sheet.width * 3 / 5;
    for (std::size_t row = first; row < std::min(count, first + rows); ++row) {
        const Shelf::Card& card = shelf.cards()[shelf.matches()[row]];
        const bool selected = row == shelf.row();
        const Style style = selected ? look.palette().highlight : Style{};
        const Rect line = sheet.row(2 + static_cast<int>(row - first));
        canvas.fill(line, ' ', style);
        canvas.write({line.x, line.y, names, 1},
                     {{fmt::format("{}{:>{}}{} {}", selected ? '>' : ' ', shelf.matches()[row] + 1, digits,
                                   card.is_flawed ? '!' : ' ', card.players),
                       style}});
        canvas.write({line.x + names + 1, line.y, line.width - names - 1, 1},
                     {{fmt::format("{:<8}", card.result), style},
                      {sheet.width < 60 ? "" : card.occasion, selected ? style : faint}});
        canvas.add_target(line, Row{row});
    }
    draw_footer(canvas, footer_of(sheet), model, look, now);
}

}  // namespace chess::client
