#include "client/widgets/canvas/palette.hpp"

namespace chess::client {
namespace {

enum Basic : std::uint8_t { black, red, green, yellow, blue, magenta, cyan, white };

/// Every background on the board is a middle tone, so that white and black pieces both stand out from it by 3:1.
Palette full_palette(Theme theme) {
    Palette palette{.square = {137, 94},
                    .last_move = {100, 64},
                    .selected = {29, 29},
                    .check = {160, 160},
                    .cursor = {32, 32},
                    .premove = {97, 97},
                    .goal = {67, 60},
                    .blast = {202, 166},
                    .piece = {.white = {.foreground = 231, .bold = true}, .black = {.foreground = 16, .bold = true}},
                    .shading = {.white = 250, .black = 236},
                    .target = 77,
                    .fire = 220,
                    .warning = {.foreground = 231, .background = 124, .bold = true}};
    switch (theme) {
        case Theme::wood: break;
        case Theme::ocean:
            palette.square = {67, 60};
            palette.last_move = {66, 30};
            palette.cursor = {130, 130};
            palette.premove = {127, 127};
            palette.goal = {137, 94};
            break;
        case Theme::moss:
            palette.square = {101, 58};
            palette.last_move = {66, 30};
            palette.selected = {136, 136};
            palette.goal = {139, 96};
            break;
        case Theme::plum:
            palette.square = {139, 96};
            palette.last_move = {137, 95};
            palette.premove = {62, 62};
            break;
        case Theme::colour_blind:  // Greys, blues and oranges: nothing rests on telling red from green.
            palette.square = {246, 241};
            palette.last_move = {67, 60};
            palette.selected = {136, 136};
            palette.check = {166, 166};
            palette.cursor = {27, 27};
            palette.premove = {94, 94};
            palette.goal = {139, 96};
            break;
    }
    palette.highlight = {.foreground = 231, .background = palette.square.dark, .bold = true};
    return palette;
}

/// Each terminal has its own idea of these colours, so a piece brings its own background.
Palette basic_palette() {
    return {.square = {cyan, blue},
            .last_move = {green, green},
            .selected = {yellow, yellow},
            .check = {red, red},
            .cursor = {magenta, magenta},
            .premove = {yellow, yellow},
            .goal = {yellow, yellow},
            .blast = {red, red},
            .piece = {.white = {.foreground = black, .background = white},
                      .black = {.foreground = white, .background = black}},
            .highlight = {.foreground = white, .background = blue, .bold = true},
            .warning = {.foreground = white, .background = red, .bold = true}};
}

}  // namespace

Style Palette::mark_on(Ink background) const {
    if (background == cyan || background == green || background == yellow)
        return {.foreground = black, .background = background};
    return {.foreground = highlight.foreground, .background = background, .bold = true};
}

Style Palette::piece_on(Color color, Ink background) const {
    Style style = piece[color];
    if (!style.background) style.background = background;
    return style;
}

Palette palette_for(Theme theme, ColorDepth depth) {
    if (depth == ColorDepth::full) return full_palette(theme);
    if (depth == ColorDepth::basic) return basic_palette();
    return {.piece = {.white = strong}, .highlight = inverted, .warning = {.bold = true, .reverse = true}};
}

}  // namespace chess::client
