#pragma once

#include "client/model/games/known_game.hpp"
#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

inline constexpr int large_clock_height = 4;

/// A side's time, highlighted while it runs and marked when it is low. Empty in an untimed game.
Span clock_of(const KnownGame& game, Color color, Instant now, const Appearance& look);

/// That text in large digits, at the right of the area. The terminal must have block characters.
void draw_large_clock(Canvas& canvas, Rect area, const Span& clock);

}  // namespace chess::client
