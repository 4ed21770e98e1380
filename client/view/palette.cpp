#include "client/view/palette.hpp"

namespace chess::client {
namespace {

enum Basic : std::uint8_t { black, red, green, yellow, blue, magenta, cyan, white };

Palette full_palette() {
    return {.square = {137, 94},
            .last_move = {100, 64},
            .selected = {29, 29},
            .check = {160, 160},
            .cursor = {32, 32},
            .premove = {97, 97},
            .piece = {.white = {.foreground = 231, .bold = true}, .black = {.foreground = 16, .bold = true}},
            .mark = 231,
            .cursor_mark = 231,
            .highlight = {.foreground = 231, .background = 94, .bold = true},
            .warning = {.foreground = 231, .background = 124, .bold = true}};
}

/// Each terminal has its own idea of these colours, so a piece brings its own background.
Palette basic_palette() {
    return {.square = {cyan, blue},
            .last_move = {green, green},
            .selected = {yellow, yellow},
            .check = {red, red},
            .cursor = {magenta, magenta},
            .premove = {yellow, yellow},
            .piece = {.white = {.foreground = black, .background = white},
                      .black = {.foreground = white, .background = black}},
            .mark = white,
            .cursor_mark = white,
            .highlight = {.foreground = white, .background = blue, .bold = true},
            .warning = {.foreground = white, .background = red, .bold = true}};
}

}  // namespace

Palette palette_for(ColorDepth depth) {
    if (depth == ColorDepth::full) return full_palette();
    if (depth == ColorDepth::basic) return basic_palette();
    return {.piece = {.white = strong}, .highlight = inverted, .warning = {.bold = true, .reverse = true}};
}

}  // namespace chess::client
