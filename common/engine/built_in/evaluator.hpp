#pragma once

#include <cstdint>

#include "common/chess/position.hpp"
#include "common/engine/built_in/piece_values.hpp"

namespace chess {

/// Guesses who stands better without looking ahead. Of the game it knows only the variant's traits and what the pieces
/// say of themselves.
class Evaluator {
public:
    /// No guess is larger, so that none is taken for a win.
    static constexpr int largest = 30'000;

    /// Each guess is off by up to `amount` centipawns, in a way that the seed decides. Games then differ.
    struct Noise {
        int amount = 0;
        std::uint64_t seed = 0;
    };

    Evaluator(const PieceSet& pieces, const Noise& noise) : values_(pieces), noise_(noise) {}

    const PieceValues& values() const { return values_; }

    /// In centipawns, for the side to move.
    int evaluate(const Position& position) const;

private:
    /// On the board and in the pocket.
    struct Army {
        int officers = 0;
        int infantry = 0;

        int worth() const { return officers + infantry; }
    };

    Army army_of(const Position& position, Color color) const;
    static int king_placement(const Position& position, Color color, const ByColor<Army>& armies);
    int noise_in(const Position& position) const;

    PieceValues values_;
    Noise noise_;
};

}  // namespace chess
