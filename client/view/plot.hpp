#pragma once

#include "client/view/canvas.hpp"
#include "client/view/look.hpp"

namespace chess::client {

/// Values from left to right, stretched or thinned to the width that it is given.
struct Plot {
    std::vector<double> values;
    double lowest = 0;
    double highest = 1;
    bool filled = false;  ///< From the bottom up. Otherwise it is a line.
    Style style;

    void draw(Canvas& canvas, Rect area, const Look& look) const;
};

}  // namespace chess::client
