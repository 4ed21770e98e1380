#pragma once

#include "common/pieces/leaper.hpp"

namespace chess {

/// Leaps to the nearest squares that are not on its rank, file or diagonals.
class Knight final : public Leaper {
public:
    explicit Knight(Color color)
        : Leaper(color, all_reflections({.files = 2, .ranks = 1}), {.value = 3, .force = Force::needs_company}) {}

    std::string_view name() const override { return "knight"; }
    char letter() const override { return 'N'; }
    char32_t glyph(Color drawn_as) const override { return drawn_as == Color::white ? U'♘' : U'♞'; }
};

}  // namespace chess
