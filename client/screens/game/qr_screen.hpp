#pragma once

#include <functional>
#include <string>

#include "client/core/context.hpp"
#include "client/widgets/qr_code.hpp"

namespace chess::client {

/// Adds the screen that shows an invitation's link as a QR code, for as long as the seat is free.
void add_qr_screen(Features& features, const QrEncoder& encode);

}  // namespace chess::client
