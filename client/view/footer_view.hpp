#pragma once

#include "client/model/model.hpp"
#include "client/view/canvas.hpp"
#include "client/view/layout.hpp"
#include "client/view/look.hpp"

namespace chess::client {

/// The status line, the latest message or else the most pressing alert, and either the keys that apply or the line
/// being typed.
void draw_footer(Canvas& canvas, const Footer& footer, const Model& model, const Look& look, Instant now);

/// The last two rows of a screen that has no board.
Footer footer_of(Rect page);

}  // namespace chess::client
