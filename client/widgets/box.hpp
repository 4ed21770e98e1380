#pragma once

#include <string>

#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// Draws a frame in the middle of `over`, round a blank area of that size or as much as fits. Returns the area.
Rect draw_box(Canvas& canvas, Rect over, const std::string& title, Size content, const Appearance& look);

}  // namespace chess::client
