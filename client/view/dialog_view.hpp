#pragma once

#include "client/model/model.hpp"
#include "client/view/canvas.hpp"
#include "client/view/look.hpp"

namespace chess::client {

/// Draws the model's dialog, if it has one, in a box over the middle of `over`.
void draw_dialog(Canvas& canvas, Rect over, const Model& model, const Look& look);

}  // namespace chess::client
