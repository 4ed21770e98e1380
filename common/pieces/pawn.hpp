#pragma once

#include "common/pieces/leaper.hpp"

namespace chess {

/// Attacks one step diagonally forward, but walks straight. Owns the double step, en passant and promotion.
class Pawn final : public Leaper {
public:
    explicit Pawn(Color color);

    std::string_view name() const override { return "pawn"; }
    char letter() const override { return 'P'; }
    char32_t glyph(Color drawn_as) const override { return drawn_as == Color::white ? U'♙' : U'♟'; }
    void add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const override;
    Obstacle obstacle(Square from, Square to, const Surroundings& around) const override;
};

}  // namespace chess
