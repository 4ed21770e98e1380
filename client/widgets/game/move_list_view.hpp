#pragma once

#include "client/model/games/open_game.hpp"
#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// The numbered moves, scrolled so that the one on the board is in sight.
void draw_move_list(Canvas& canvas, Rect area, const OpenGame& open);

}  // namespace chess::client
