#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "client/widgets/canvas/pixels.hpp"

namespace chess::client {

/// A piece in pixels, half a cell each. It leaves the outer columns of its square free for marks.
struct Picture {
    std::vector<std::string_view> rows;  ///< From the top: '#' is the piece, '+' its shading, '.' the square.
    bool needs_letter = false;  ///< It is a blank shield, with room for the letter in the square's middle cell.

    int width() const { return static_cast<int>(rows.front().size()); }
    int height() const { return static_cast<int>(rows.size()); }
    char at(int x, int y) const { return rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)]; }

    /// In the middle of the area.
    void paint(Pixels& pixels, Rect area, Ink body, Ink shading) const;
};

/// Nothing on squares that are too small. A piece that has no picture of its own gets the shield.
std::optional<Picture> picture_for(char letter, Size square);
std::optional<Picture> explosion_picture(Size square);

}  // namespace chess::client
