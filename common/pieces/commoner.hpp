#pragma once

#include "common/pieces/leaper.hpp"

namespace chess {

/// A king that is a piece like any other: it can be taken, and does not castle.
class Commoner final : public Leaper {
public:
    explicit Commoner(Color color) : Leaper(color, all_neighbours()) {}

    std::string_view name() const override { return "king"; }
    char letter() const override { return 'K'; }
    char32_t glyph(Color drawn_as) const override { return drawn_as == Color::white ? U'♔' : U'♚'; }
};

}  // namespace chess
