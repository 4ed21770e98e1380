#include "client/widgets/canvas/appearance.hpp"

#include "common/base/text.hpp"

namespace chess::client {

Appearance::Appearance(Capabilities capabilities, const Settings& settings)
    : capabilities_(capabilities),
      palette_(palette_for(settings.theme, capabilities.colors)),
      // Without colour, which glyph looks white depends on the terminal's background, which is not known.
      glyphs_(capabilities.repertoire == Repertoire::unicode && settings.pieces != PieceStyle::letters &&
              (colors() != ColorDepth::none || settings.pieces == PieceStyle::glyphs)),
      wants_pictures_(settings.pieces == PieceStyle::pictures && has_blocks() && colors() == ColorDepth::full) {}

bool Appearance::shows_glyph_of(const Piece& piece) const {
    const char32_t white = piece.glyph(Color::white);
    const bool is_a_letter = white < U'\x80';
    return glyphs_ && !is_a_letter && (colors() != ColorDepth::none || white != piece.glyph(Color::black));
}

char32_t Appearance::on_board(const Piece& piece) const {
    if (!shows_glyph_of(piece)) return static_cast<char32_t>(piece.symbol());
    // The solid glyph takes a colour best. On a background of its own, the outline looks like the piece's colour.
    if (colors() == ColorDepth::full) return piece.glyph(Color::black);
    return piece.glyph(colors() == ColorDepth::basic ? Color::white : piece.color());
}

std::string Appearance::in_text(const Piece& piece) const {
    const char32_t character =
        shows_glyph_of(piece) ? piece.glyph(piece.color()) : static_cast<char32_t>(piece.symbol());
    return text::encode({&character, 1});
}

}  // namespace chess::client
