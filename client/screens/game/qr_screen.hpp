#pragma once

#include <functional>
#include <string>

#include "client/core/context.hpp"
#include "client/widgets/qr_code.hpp"
#include "common/base/result.hpp"

namespace chess::client {

/// Its error is a sentence for the player.
using QrEncoder = std::function<Result<QrCode, std::string>(const std::string&)>;

/// Adds the screen that shows an invitation's link as a QR code, for as long as the seat is free.
void add_qr_screen(Features& features, const QrEncoder& encode);

}  // namespace chess::client
