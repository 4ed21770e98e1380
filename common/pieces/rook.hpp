#pragma once

#include "common/pieces/rider.hpp"

namespace chess {

/// Slides along ranks and files.
class Rook final : public Rider {
public:
    explicit Rook(Color color)
        : Rider(color, all_reflections({.files = 0, .ranks = 1}),
                {.value = 5, .castling_partner = true, .hems_in_for_one_color = false}) {}

    std::string_view name() const override { return "rook"; }
    char letter() const override { return 'R'; }
    char32_t glyph(Color drawn_as) const override { return drawn_as == Color::white ? U'♖' : U'♜'; }
};

}  // namespace chess
