#pragma once

#include <string>

#include "client/widgets/canvas/palette.hpp"
#include "common/pieces/piece.hpp"

namespace chess::client {

/// How things are drawn on this terminal.
class Appearance {
public:
    Appearance(Capabilities capabilities, const Settings& settings);

    const Palette& palette() const { return palette_; }
    ColorDepth colors() const { return capabilities_.colors; }
    bool has_blocks() const { return capabilities_.repertoire != Repertoire::ascii; }

    /// Pictures need colours that both sides stand out from, and only the 256 are the same on every terminal.
    bool wants_pictures() const { return wants_pictures_; }

    /// The first if the terminal can draw lines and blocks, else the second.
    char32_t either(char32_t fine, char32_t plain) const { return has_blocks() ? fine : plain; }
    std::string either(const char* fine, const char* plain) const { return has_blocks() ? fine : plain; }

    /// The piece on a square, where colour may tell the sides apart.
    char32_t on_board(const Piece& piece) const;

    /// The piece among text.
    std::string in_text(const Piece& piece) const;

private:
    /// Whether it has a glyph, and this terminal can tell whose that is.
    bool shows_glyph_of(const Piece& piece) const;

    Capabilities capabilities_;
    Palette palette_;
    bool glyphs_;
    bool wants_pictures_;
};

}  // namespace chess::client
