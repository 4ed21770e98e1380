#pragma once

#include "client/model/model.hpp"
#include "client/view/canvas.hpp"
#include "client/view/look.hpp"

namespace chess::client {

/// The title, and under it the menu, the lobby or the search for an opponent.
void draw_home(Canvas& canvas, const Model& model, const Look& look, Instant now);

}  // namespace chess::client
