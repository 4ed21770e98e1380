#pragma once

#include "client/model/model.hpp"
#include "client/view/canvas.hpp"
#include "client/view/look.hpp"

namespace chess::client {

/// The settings, over two ranks of a board as it would look in this window.
void draw_settings(Canvas& canvas, const Model& model, const Look& look, Instant now);

}  // namespace chess::client
