#include "common/chess/side_effects.hpp"

namespace chess {

Extras& SideEffects::extras() {
    lost();
    return position_.extras();
}

void SideEffects::remove(SquareSet squares) {
    std::vector<PlacedPiece>& removed = lost().pieces;
    const SquareSet taken = squares & position_.occupied();
    removed.reserve(removed.size() + static_cast<std::size_t>(taken.size()));
    PositionState state = position_.state();
    for (const Square square : taken) {
        const Piece& piece = position_.take(square);
        removed.push_back({.square = square, .piece = &piece});
        state.castling_rights -= piece.traits().royal ? SquareSet::rank(home_rank(piece.color())) : square;
    }
    position_.set_state(state);
}

SideEffects::Memento::Lost& SideEffects::lost() {
    if (!memento_.lost_) memento_.lost_ = std::make_unique<Memento::Lost>(Memento::Lost{.extras = position_.extras()});
    return *memento_.lost_;
}

}  // namespace chess
