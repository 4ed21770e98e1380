#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/pieces/piece.hpp"
#include "common/variants/house/betza.hpp"

namespace chess {

/// Any piece that Betza notation describes.
class BetzaPiece final : public Piece {
public:
    struct Design {
        Kind kind;
        std::string name;
        std::optional<char32_t> glyph;
        Betza parts;
    };

    BetzaPiece(Color color, Design design);

    std::string_view name() const override { return design_.name; }
    char letter() const override { return design_.kind.letter(); }
    char32_t glyph(Color drawn_as) const override { return design_.glyph.value_or(Piece::glyph(drawn_as)); }
    std::string description() const override;

    SquareSet attacks(Square from, SquareSet occupied) const override;
    void add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const override;
    Obstacle obstacle(Square from, Square to, const Surroundings& around) const override;

private:
    /// One part in one direction.
    struct Line {
        BetzaPart part;
        Step step;

        /// Whoever stands there.
        SquareSet reach(Square from, SquareSet occupied) const;

        /// All that it could reach with the other pieces placed to suit it.
        SquareSet widest_reach(Square from) const;
    };

    Design design_;
    std::vector<Line> lines_;
};

}  // namespace chess
