#pragma once

#include "client/screens/puzzles/puzzle_board.hpp"
#include "client/widgets/canvas/canvas.hpp"
#include "client/widgets/layout.hpp"

namespace chess::client {

/// Draws a puzzle's board and, as far as there is room, where it is from, its moves and the player's rating.
void draw_puzzle(Canvas& canvas, const Layout& layout, const Appearance& look, const PuzzleBoard& board,
                 const std::string& rating);

}  // namespace chess::client
