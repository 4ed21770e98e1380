#pragma once

#include "common/pieces/leaper.hpp"

namespace chess {

/// Steps to a neighbouring square, or castles.
class King final : public Leaper {
public:
    explicit King(Color color);

    std::string_view name() const override { return "king"; }
    char letter() const override { return 'K'; }
    char32_t glyph(Color drawn_as) const override { return drawn_as == Color::white ? U'♔' : U'♚'; }
    void add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const override;
};

}  // namespace chess
