#include "client/model/interactive_board.hpp"

#include "common/chess/legality.hpp"

namespace chess::client {

std::optional<Move> InteractiveBoard::find(const MoveRequest& request) const {
    const Variant& variant = present_position().variant();
    for (const Move move : moves_from(request.from)) {
        if (request.to == request_for(move, variant).to || (move.is_castling() && request.to == move.partner().from))
            return move;
    }
    return std::nullopt;
}

SquareSet InteractiveBoard::targets() const {
    SquareSet squares;
    if (!hand_) return squares;
    const Variant& variant = present_position().variant();
    for (const Move move : moves_from(hand_->square)) squares |= request_for(move, variant).to;
    return squares;
}

void InteractiveBoard::face(Color side) {
    bottom_ = side;
    cursor_ = Square(4, home_rank(side) + forward(side));
}

void InteractiveBoard::move_cursor(Step seen) {
    const int sign = forward(bottom_);
    cursor_ = cursor_.shifted({.files = seen.files * sign, .ranks = seen.ranks * sign}).value_or(cursor_);
}

std::vector<Move> legal_moves_from(const Position& position, Square square) {
    std::vector<Move> moves;
    for (const Move move : legal_moves(position)) {
        if (move.from() == square) moves.push_back(move);
    }
    return moves;
}

}  // namespace chess::client
