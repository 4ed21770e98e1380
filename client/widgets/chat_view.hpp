#pragma once

#include <string>
#include <vector>

#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// Like `wrap`, with later lines set in, so that one cannot pass for the start of someone else's.
std::vector<std::string> wrap_set_in(const std::string& words, int width);

/// The latest of what was said, each with its speaker's name, from the bottom of the area up. Returns the rows taken.
int draw_chat(Canvas& canvas, Rect area, const std::vector<std::string>& chat);

}  // namespace chess::client
