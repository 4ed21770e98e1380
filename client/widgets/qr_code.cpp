#include "client/widgets/qr_code.hpp"

#include "client/widgets/canvas/pixels.hpp"

namespace chess::client {

Size size_of(const QrCode& code) {
    const int side = code.side + 2 * qr_quiet_zone;
    return {.width = side, .height = (side + 1) / 2};
}

std::optional<std::string> obstacle_to_qr_codes(const Appearance& look) {
    if (!look.has_blocks()) return "A QR code needs block characters: a UTF-8 locale, and no --ascii.";
    // Without colours there is no telling whether a block comes out dark or light.
    if (look.colors() == ColorDepth::none) return "A QR code needs a terminal with colours, and no NO_COLOR.";
    return std::nullopt;
}

void draw_qr_code(Canvas& canvas, Point corner, const QrCode& code, const Appearance& look) {
    // A terminal's own theme may change the first sixteen colours, so those are the second choice.
    const Shades inks =
        look.colors() == ColorDepth::full ? Shades{.light = 231, .dark = 16} : Shades{.light = 7, .dark = 0};
    const Size cells = size_of(code);
    Pixels pixels(cells);
    pixels.fill({.width = cells.width, .height = 2 * cells.height}, inks.light);
    for (int index = 0; const bool is_dark : code.is_dark) {
        if (is_dark)
            pixels.fill({qr_quiet_zone + index % code.side, qr_quiet_zone + index / code.side, 1, 1}, inks.dark);
        ++index;
    }
    pixels.draw(canvas, corner);
}

}  // namespace chess::client
