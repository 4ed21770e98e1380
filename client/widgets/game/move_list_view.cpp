#include "client/widgets/game/move_list_view.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace chess::client {

void draw_move_list(Canvas& canvas, Rect area, const OpenGame& open) {
    const auto& sans = open.game().sans();
    const int count = static_cast<int>(sans.size());
    if (count == 0) return;
    const PositionState start = open.game().game().position_at(0).state();
    const int skipped = start.turn == Color::black ? 1 : 0;  // White's place in the first row stays empty.
    const int current = open.shown_ply() - 1;
    const int rows = (count + skipped + 1) / 2;
    const int first_row = std::clamp((current + skipped) / 2 - area.height / 2, 0, std::max(rows - area.height, 0));

    constexpr int number_width = 4;
    const int move_width = std::min((area.width - number_width) / 2, 10);
    for (int row = first_row; row < std::min(rows, first_row + area.height); ++row) {
        const Rect line = area.row(row - first_row);
        canvas.write(line, {{fmt::format("{:>3}.", start.move_number + row), faint}});
        for (const int side : {0, 1}) {
            const int ply = row * 2 + side - skipped;
            if (ply < 0 || ply >= count) continue;
            const std::string& san = sans[static_cast<std::size_t>(ply)];
            const Rect cell{line.x + number_width + side * move_width + 1, line.y, move_width - 1, 1};
            canvas.write(cell, {{san, ply == current ? inverted : Style{}}});
            canvas.add_target(cell, Ply{ply + 1});
        }
    }
}

}  // namespace chess::client
