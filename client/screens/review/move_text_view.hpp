#pragma once

#include "client/screens/review/review.hpp"
#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// The game's moves, marks, comments and variations, scrolled to the current move. The moves can be clicked.
void draw_move_text(Canvas& canvas, Rect area, const Review& review, const Appearance& look);

/// For a mark that judges a move. It brings its own background, so it reads on dark and light terminals.
Style style_of_mark(pgn::Nag mark, const Appearance& look);

}  // namespace chess::client
