#pragma once

#include "common/pieces/rider.hpp"

namespace chess {

/// Slides along diagonals.
class Bishop final : public Rider {
public:
    explicit Bishop(Color color)
        : Rider(color, all_reflections({.files = 1, .ranks = 1}),
                {.value = 3, .force = Force::one_color, .hems_in_for_one_color = false}) {}

    std::string_view name() const override { return "bishop"; }
    char letter() const override { return 'B'; }
    char32_t glyph(Color drawn_as) const override { return drawn_as == Color::white ? U'♗' : U'♝'; }
};

}  // namespace chess
