#pragma once

#include <string>
#include <vector>

#include "client/widgets/canvas.hpp"

namespace chess::client {

/// The latest of what was said, each with its speaker's name, from the bottom of the area up. Returns the rows taken.
int draw_chat(Canvas& canvas, Rect area, const std::vector<std::string>& chat);

}  // namespace chess::client
