#include "client/widgets/layout.hpp"

#include <algorithm>
#include <array>

#include "common/board/square.hpp"

namespace chess::client {
namespace {

using board::side_length;

constexpr std::array<Size, 5> square_sizes{{{11, 5}, {9, 4}, {7, 3}, {5, 2}, {3, 1}}};
constexpr int rank_labels = 2;
constexpr int gap = 2;
constexpr int narrowest_panel = 20;
constexpr int widest_panel = 32;

int panel_width(Size screen, Size square) {
    const int room = screen.width - rank_labels - square.width * side_length - gap;
    return room < narrowest_panel ? 0 : std::min(room, widest_panel);
}

/// The squares, the file labels, the status line, the keys, and the players if they have no panel.
int rows_needed(Size screen, Size square) {
    return square.height * side_length + 3 + (panel_width(screen, square) > 0 ? 0 : 1);
}

Size largest_square(Size screen) {
    const auto* const found = std::ranges::find_if(square_sizes, [screen](Size square) {
        return rank_labels + square.width * side_length <= screen.width && rows_needed(screen, square) <= screen.height;
    });
    return found != square_sizes.end() ? *found : square_sizes.back();
}

}  // namespace

Layout layout_for(Size screen, const Appearance& look) {
    Layout layout{.square = largest_square(screen)};
    int spare_rows = screen.height - rows_needed(screen, layout.square);
    const auto take_row = [&spare_rows] { return spare_rows-- > 0; };
    layout.pictures = look.wants_pictures() && layout.square.height >= 3;
    layout.half_row_down = look.has_blocks() && look.colors() != ColorDepth::none && !layout.pictures &&
                           layout.square.height % 2 == 0 && take_row();
    const int message_rows = take_row() ? 1 : 0;
    const int blank_rows = take_row() ? 1 : 0;

    const int panel = panel_width(screen, layout.square);
    // Beside the smallest board, the panel takes rows that are left over, to have room for moves.
    const int overhang = panel > 0 && layout.square.height == 1 ? std::clamp((spare_rows + 1) / 2, 0, 2) : 0;
    const int board_width = layout.square.width * side_length;
    const int width = rank_labels + board_width + (panel > 0 ? gap + panel : 0);
    const int left = (screen.width - width) / 2;
    layout.board = {.x = left + rank_labels,
                    .y = std::max((spare_rows + 1) / 2, overhang),
                    .width = board_width,
                    .height = layout.square.height * side_length + (layout.half_row_down ? 1 : 0)};

    // Lines of text may be wider than a small board.
    const int text_width = std::min(screen.width, std::max(width, 76));
    Rect line{.x = (screen.width - text_width) / 2,
              .y = layout.board.bottom() + 1 + std::max(blank_rows, overhang),
              .width = text_width,
              .height = 1};
    if (panel > 0) {
        layout.panel = {layout.board.right() + gap, layout.board.y - overhang, panel,
                        layout.board.height + 2 * overhang};
    } else {
        layout.player_bar = line;
        line = line.row(1);
    }
    layout.footer = {.status = line, .message = line.row(message_rows), .keys = line.row(message_rows + 1)};
    return layout;
}

}  // namespace chess::client
