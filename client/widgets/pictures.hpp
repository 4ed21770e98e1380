#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "client/widgets/geometry.hpp"

namespace chess::client {

/// A piece in pixels, half a cell each. It leaves the outer columns of its square free for marks.
struct Picture {
    std::vector<std::string_view> rows;  ///< From the top: '#' is the piece, '+' its shading, '.' the square.

    int width() const { return static_cast<int>(rows.front().size()); }
    int height() const { return static_cast<int>(rows.size()); }
    char at(int x, int y) const { return rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)]; }
};

/// Nothing if there is none for that letter on squares of that size.
std::optional<Picture> picture_for(char letter, Size square);

}  // namespace chess::client
