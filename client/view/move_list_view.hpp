#pragma once

#include "client/model/table.hpp"
#include "client/view/canvas.hpp"

namespace chess::client {

/// The numbered moves, scrolled so that the one on the board is in sight.
void draw_move_list(Canvas& canvas, Rect area, const Table& table);

}  // namespace chess::client
