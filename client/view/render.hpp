#pragma once

#include "client/model/model.hpp"
#include "client/view/canvas.hpp"
#include "client/view/capabilities.hpp"

namespace chess::client {

/// The whole screen for this model.
Canvas render(const Model& model, Size size, Capabilities capabilities, Instant now);

}  // namespace chess::client
