#include "common/engine/built_in/piece_values.hpp"

#include <random>

namespace chess {
namespace {

int value_by_mobility(const Piece& piece) {
    constexpr int boards_a_square = 4;
    constexpr int centipawns_a_square = 60;
    std::mt19937_64 random;  // Unseeded, so that a piece is always worth the same.
    int squares = 0;
    for (const Square from : SquareSet::all()) {
        for (int board = 0; board < boards_a_square; ++board) {
            const SquareSet quarter = SquareSet(random()) & SquareSet(random());
            const SquareSet eighth = SquareSet(random()) & SquareSet(random()) & SquareSet(random());
            const Surroundings around{.own = from, .enemy = (quarter | eighth) - from};
            MoveList moves;
            piece.add_moves(from, around, moves);
            // Each counts half, since a piece may move in one way and capture in another.
            squares += static_cast<int>(moves.size()) + piece.attacks(from, around.occupied()).size();
        }
    }
    return squares * centipawns_a_square / (2 * boards_a_square * board::square_count);
}

}  // namespace

PieceValues::PieceValues(const PieceSet& pieces) {
    for (const auto& [kind, piece] : pieces.of(Color::white)) {
        if (!piece->traits().royal) by_kind_[kind.index()] = value_by_mobility(*piece);
    }
}

}  // namespace chess
