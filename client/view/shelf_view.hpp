#pragma once

#include "client/model/model.hpp"
#include "client/view/canvas.hpp"
#include "client/view/look.hpp"

namespace chess::client {

void draw_shelf(Canvas& canvas, const Model& model, const Shelf& shelf, const Look& look, Instant now);

}  // namespace chess::client
