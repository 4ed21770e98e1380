#pragma once

#include <vector>

#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// A picture with two pixels to a cell, one above the other, which makes them about square.
class Pixels {
public:
    /// The size is in cells; all other measures are in pixels.
    explicit Pixels(Size cells);

    void fill(Rect area, Ink ink);

    /// Uses a half block only where the two pixels of a cell differ.
    void draw(Canvas& canvas, Point corner) const;

private:
    std::size_t index_of(int x, int y) const { return static_cast<std::size_t>(y * cells_.width + x); }

    Size cells_;
    std::vector<Ink> inks_;
};

}  // namespace chess::client
