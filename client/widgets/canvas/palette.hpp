#pragma once

#include "client/model/settings.hpp"
#include "client/widgets/canvas/capabilities.hpp"
#include "client/widgets/canvas/style.hpp"
#include "common/pieces/color.hpp"

namespace chess::client {

/// A colour for light squares and one for dark.
struct Shades {
    Ink light;
    Ink dark;
};

/// The colours of everything on the screen. Text outside the board keeps the terminal's own colours or brings its
/// own background, so it reads on dark and light terminals alike.
struct Palette {
    Shades square;
    Shades last_move;
    Shades selected;
    Shades check;
    Shades cursor;
    Shades premove;
    Shades goal;
    Shades blast;
    ByColor<Style> piece;  ///< Without a background, the square's shows through.
    ByColor<Ink> shading;  ///< These three are for pictures.
    Ink target;
    Ink fire;
    Style highlight;
    Style warning;

    Style mark_on(Ink background) const;
    Style piece_on(Color color, Ink background) const;
};

Palette palette_for(Theme theme, ColorDepth depth);

}  // namespace chess::client
