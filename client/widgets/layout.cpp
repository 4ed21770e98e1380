#include "client/widgets/layout.hpp"

#include <algorithm>
#include <array>

#include "client/model/games/origin.hpp"

namespace chess::client {
namespace {

using board::side_length;

constexpr std::array<Size, 5> square_sizes{{{11, 5}, {9, 4}, {7, 3}, {5, 2}, {3, 1}}};
constexpr int rank_labels = 2;
constexpr int gap = 2;
constexpr int narrowest_panel = 20;
constexpr int widest_panel = 32;

/// The room that a variant's trays need beside squares of some size.
struct TrayRoom {
    Size slot;
    int slots = 0;
    bool abreast = false;  ///< The board is too low for one over the other.

    int height() const { return slots * slot.height; }
    int width() const { return slots == 0 ? 0 : 1 + slot.width * (abreast ? 2 : 1); }

    Trays beside(Rect board) const {
        return {.top = {board.right() + 1, board.y, slot.width, height()},
                .bottom = {board.right() + width() - slot.width, board.bottom() - height(), slot.width, height()},
                .slot = slot};
    }
};

TrayRoom small_trays(const Variant& variant, Size square) {
    if (!variant.traits().pockets) return {.slot = {6, 1}, .slots = variant.traits().checks_to_win > 0 ? 2 : 0};
    const int slots = static_cast<int>(pocket_kinds(variant).size());
    return {.slot = {5, 1}, .slots = slots, .abreast = 2 * slots > square.height * side_length};
}

int panel_width(Size screen, Size square, const TrayRoom& trays) {
    const int room = screen.width - rank_labels - square.width * side_length - trays.width() - gap;
    return room < narrowest_panel ? 0 : std::min(room, widest_panel);
}

/// A pocket has pictures if the board has, and they cost neither rows nor the panel.
TrayRoom largest_trays(Size screen, const Layout& layout, const Variant& variant) {
    const TrayRoom small = small_trays(variant, layout.square);
    const TrayRoom large{.slot = {9, 3}, .slots = small.slots};
    const bool fits =
        2 * large.height() <= layout.square.height * side_length && panel_width(screen, layout.square, large) > 0;
    return variant.traits().pockets && layout.pictures && fits ? large : small;
}

/// The squares, the file labels, the status line, the keys, and the players if they have no panel.
int rows_needed(Size screen, Size square, const TrayRoom& trays) {
    return square.height * side_length + 3 + (panel_width(screen, square, trays) > 0 ? 0 : 1);
}

Size largest_square(Size screen, const Variant& variant) {
    const auto* const found = std::ranges::find_if(square_sizes, [&](Size square) {
        const TrayRoom trays = small_trays(variant, square);
        return rank_labels + square.width * side_length + trays.width() <= screen.width &&
               rows_needed(screen, square, trays) <= screen.height;
    });
    return found != square_sizes.end() ? *found : square_sizes.back();
}

}  // namespace

Layout layout_for(Size screen, const Appearance& look, const Variant& variant) {
    Layout layout{.square = largest_square(screen, variant)};
    layout.pictures = look.wants_pictures() && layout.square.height >= 3;
    const TrayRoom trays = largest_trays(screen, layout, variant);
    int spare_rows = screen.height - rows_needed(screen, layout.square, trays);
    const auto take_row = [&spare_rows] { return spare_rows-- > 0; };
    layout.half_row_down = look.has_blocks() && look.colors() != ColorDepth::none && !layout.pictures &&
                           layout.square.height % 2 == 0 && take_row();
    const int message_rows = take_row() ? 1 : 0;
    const int blank_rows = take_row() ? 1 : 0;

    const int panel = panel_width(screen, layout.square, trays);
    // Beside the smallest board, the panel takes rows that are left over, to have room for moves.
    const int overhang = panel > 0 && layout.square.height == 1 ? std::clamp((spare_rows + 1) / 2, 0, 2) : 0;
    const int board_width = layout.square.width * side_length;
    const int width = rank_labels + board_width + trays.width() + (panel > 0 ? gap + panel : 0);
    const int left = (screen.width - width) / 2;
    layout.board = {.x = left + rank_labels,
                    .y = std::max((spare_rows + 1) / 2, overhang),
                    .width = board_width,
                    .height = layout.square.height * side_length + (layout.half_row_down ? 1 : 0)};
    if (trays.slots > 0) layout.trays = trays.beside(layout.board);

    // Lines of text may be wider than a small board.
    const int text_width = std::min(screen.width, std::max(width, 76));
    Rect line{.x = (screen.width - text_width) / 2,
              .y = layout.board.bottom() + 1 + std::max(blank_rows, overhang),
              .width = text_width,
              .height = 1};
    if (panel > 0) {
        layout.panel = {layout.right_edge() + gap, layout.board.y - overhang, panel,
                        layout.board.height + 2 * overhang};
    } else {
        layout.player_bar = line;
        line = line.row(1);
    }
    layout.footer = {.status = line, .message = line.row(message_rows), .keys = line.row(message_rows + 1)};
    return layout;
}

}  // namespace chess::client
