#pragma once

#include <span>

#include "client/model/menu.hpp"
#include "client/view/canvas.hpp"
#include "client/view/look.hpp"

namespace chess::client {

/// The rows that the menu takes with a blank one between its groups.
int height_of(std::span<const MenuItem> menu);

/// In an area that is too short, it drops the blank rows and then scrolls.
void draw_menu(Canvas& canvas, Rect area, std::span<const MenuItem> menu, std::size_t selected, const Look& look);

}  // namespace chess::client
