#include "client/model/games/interactive_board.hpp"

#include <algorithm>

namespace chess::client {

const Piece* InteractiveBoard::piece_at(const Origin& origin) const {
    const Position position = present_position();
    if (const auto* square = std::get_if<Square>(&origin)) return position.at(*square);
    const Kind kind = std::get<Kind>(origin);
    const auto color = own_color();
    if (!color || position.extras().pockets[*color].count(kind) == 0) return nullptr;
    return position.piece_set().find(kind, *color);
}

std::optional<Move> InteractiveBoard::find(const MoveRequest& request) const {
    const Variant& variant = present_position().variant();
    for (const Move move : moves_from(origin_of(request))) {
        if (request.to == request_for(move, variant).to || (move.is_castling() && request.to == move.partner().from))
            return move;
    }
    return std::nullopt;
}

SquareSet InteractiveBoard::targets() const {
    SquareSet squares;
    if (!hand_) return squares;
    const Variant& variant = present_position().variant();
    for (const Move move : moves_from(hand_->origin)) squares |= request_for(move, variant).to;
    return squares;
}

void InteractiveBoard::face(Color side) {
    bottom_ = side;
    set_cursor(Square(4, home_rank(side) + forward(side)));
}

void InteractiveBoard::set_cursor(const Origin& place) {
    if (const auto* square = std::get_if<Square>(&place)) {
        cursor_ = *square;
        slot_.reset();
    } else {
        slot_ = std::get<Kind>(place);
    }
}

void InteractiveBoard::move_cursor(Step seen) {
    if (slot_) return move_in_pocket(seen, *slot_);
    const int sign = forward(bottom_);
    const auto next = cursor_.shifted({.files = seen.files * sign, .ranks = seen.ranks * sign});
    if (!next && seen.files > 0) enter_pocket();
    cursor_ = next.value_or(cursor_);
}

void InteractiveBoard::move_in_pocket(Step seen, Kind from) {
    if (seen.files < 0) return slot_.reset();
    // A pocket's places run from its side's edge of the board towards the middle.
    const std::vector<Kind> kinds = pocket_kinds(present_position().variant());
    const auto index =
        std::ranges::find(kinds, from) - kinds.begin() + (own_color() == bottom_ ? seen.ranks : -seen.ranks);
    if (index >= 0 && index < std::ssize(kinds)) slot_ = kinds[static_cast<std::size_t>(index)];
}

void InteractiveBoard::enter_pocket() {
    for (const Kind kind : pocket_kinds(present_position().variant())) {
        if (piece_at(kind) != nullptr) slot_ = kind;
    }
}

}  // namespace chess::client
