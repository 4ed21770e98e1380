#pragma once

#include "common/pieces/piece_set.hpp"

// Pieces that the product has never heard of. Each is one class that says only where it attacks.
namespace chess::test {

/// Steps one or two squares along a rank or file.
class Plusser final : public Piece {
public:
    explicit Plusser(Color color) : Piece(color) {}
    std::string_view name() const override { return "plusser"; }
    char letter() const override { return 'U'; }

    SquareSet attacks(Square from, SquareSet occupied) const override {
        SquareSet reached;
        for (const Step step : {Step{1, 0}, Step{-1, 0}, Step{0, 1}, Step{0, -1}}) {
            const SquareSet first = SquareSet(from).shifted(step);
            reached |= first | (first - occupied).shifted(step);
        }
        return reached;
    }
};

/// Goes only forward, and lands just behind the first piece ahead. Its attacks are not reversible, and a piece that
/// moves onto its file can make a check as well as end one.
class Vaulter final : public Piece {
public:
    explicit Vaulter(Color color) : Piece(color) {}
    std::string_view name() const override { return "vaulter"; }
    char letter() const override { return 'V'; }

    SquareSet attacks(Square from, SquareSet occupied) const override {
        const Step ahead{.ranks = forward(color())};
        SquareSet hurdle = SquareSet(from).shifted(ahead);
        while (hurdle.any() && !hurdle.intersects(occupied)) hurdle = hurdle.shifted(ahead);
        return hurdle.shifted(ahead);
    }
};

inline PieceSet fairy_set() {
    PieceSet set = PieceSet::orthodox();
    set.add<Plusser>();
    set.add<Vaulter>();
    return set;
}

}  // namespace chess::test
