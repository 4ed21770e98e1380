#pragma once

#include "client/model/model.hpp"
#include "client/view/canvas.hpp"
#include "client/view/look.hpp"

namespace chess::client {

/// A title and rows. Under a profile's rows goes the course of the highlighted rating.
void draw_page(Canvas& canvas, const Model& model, const Page& page, const Look& look, Instant now);

}  // namespace chess::client
