#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"
#include "common/base/result.hpp"

namespace chess::client {

/// A square of dark and light modules, without the margin that a scanner needs round it.
struct QrCode {
    int side = 0;
    std::vector<bool> is_dark;  ///< Row by row.
};

/// Its error is a sentence for the player.
using QrEncoder = std::function<Result<QrCode, std::string>(const std::string&)>;

/// In modules, on each side.
inline constexpr int qr_quiet_zone = 4;

/// The cells that it takes, with that margin.
Size size_of(const QrCode& code);

/// A sentence on why this terminal can show no code that would scan, whatever its size.
std::optional<std::string> obstacle_to_qr_codes(const Appearance& look);

/// Black on white, whatever the theme and the terminal's own colours.
void draw_qr_code(Canvas& canvas, Point corner, const QrCode& code, const Appearance& look);

}  // namespace chess::client
