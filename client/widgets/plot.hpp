#pragma once

#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// Values from left to right, stretched or thinned to the width that it is given.
struct Plot {
    std::vector<double> values;
    double lowest = 0;
    double highest = 1;
    bool filled = false;  ///< From the bottom up. Otherwise it is a line.
    Style style;

    void draw(Canvas& canvas, Rect area, const Appearance& look) const;
};

}  // namespace chess::client
