#pragma once

#include <optional>

#include "client/widgets/appearance.hpp"
#include "client/widgets/geometry.hpp"

namespace chess::client {

/// Below this, the screen only says what size it needs.
inline constexpr Size smallest_screen{.width = 40, .height = 12};

/// The lines under a screen's content.
struct Footer {
    Rect status;
    Rect message;  ///< The same as `status` where rows are short.
    Rect keys;
};

/// Where the parts of the board screen go.
struct Layout {
    Size square;
    Rect board;  ///< The squares alone. Coordinates go to the left and below.
    /// Squares of even height have no middle row. With one more row and half blocks, they start half a row down.
    bool half_row_down = false;
    bool pictures = false;
    std::optional<Rect> panel;
    std::optional<Rect> player_bar;  ///< Names and clocks, where there is no panel.
    Footer footer;
};

/// The largest board that fits, centred, with a panel if there is room left.
Layout layout_for(Size screen, const Appearance& look);

}  // namespace chess::client
