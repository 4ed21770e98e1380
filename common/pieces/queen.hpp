#pragma once

#include "common/pieces/rider.hpp"

namespace chess {

/// Slides along ranks, files and diagonals.
class Queen final : public Rider {
public:
    explicit Queen(Color color)
        : Rider(color, all_neighbours(),
                {.value = 9, .hems_in_for_lone_piece = false, .hems_in_for_one_color = false}) {}

    std::string_view name() const override { return "queen"; }
    char letter() const override { return 'Q'; }
    char32_t glyph(Color drawn_as) const override { return drawn_as == Color::white ? U'♕' : U'♛'; }
};

}  // namespace chess
