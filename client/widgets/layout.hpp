#pragma once

#include <optional>

#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/geometry.hpp"
#include "common/chess/variant.hpp"

namespace chess::client {

/// Below this, the screen only says what size it needs.
inline constexpr Size smallest_screen{.width = 40, .height = 12};

/// The lines under a screen's content.
struct Footer {
    Rect status;
    Rect message;  ///< The same as `status` where rows are short.
    Rect keys;
};

/// Right of the board, at each side's end: its pocket, or the checks that it has given.
struct Trays {
    Rect top;
    Rect bottom;
    Size slot;  ///< For each kind of piece. With more rows than one, it has a picture.
};

/// Where the parts of the board screen go.
struct Layout {
    Size square;
    Rect board;  ///< The squares alone. Coordinates go to the left and below.
    /// Squares of even height have no middle row. With one more row and half blocks, they start half a row down.
    bool half_row_down = false;
    bool pictures = false;
    std::optional<Trays> trays;
    std::optional<Rect> panel;
    std::optional<Rect> player_bar;  ///< Names and clocks, where there is no panel.
    Footer footer;

    /// The first column after the board and any trays.
    int right_edge() const { return trays ? trays->bottom.right() : board.right(); }
};

/// The largest board that fits, centred, with the variant's trays, and a panel if there is room left.
Layout layout_for(Size screen, const Appearance& look, const Variant& variant = Variant::standard);

}  // namespace chess::client
