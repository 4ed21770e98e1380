#include "common/chess/castling.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/chess/legality.hpp"

namespace chess {
namespace {

constexpr int standard_king_file = 4;

IllegalMove cannot_castle(std::string_view why) {
    return {IllegalMove::Cause::cannot_castle, std::string("You cannot castle").append(why)};
}

bool may_have_rights(const Position& position, Color color) {
    return position.variant().traits().castling != CastlingStyle::none && position.royals(color).any();
}

bool castles_from_corners(const Position& position) {
    return position.variant().traits().castling == CastlingStyle::from_corners;
}

std::optional<Move> find_castling(const MoveList& moves, Wing wing) {
    const auto* found = std::ranges::find_if(
        moves, [wing](Move move) { return move.is_castling() && wing_of(move.from(), move.partner().from) == wing; });
    return found != moves.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace

SquareSet possible_partners(const Position& position, Color color, Wing wing) {
    if (!may_have_rights(position, color)) return {};
    const Square king = position.king(color);
    if (king.rank() != home_rank(color)) return {};
    const Square corner(wing == Wing::kingside ? board::side_length - 1 : 0, king.rank());
    SquareSet candidates = SquareSet::span(king, corner);
    if (castles_from_corners(position)) candidates = king.file() == standard_king_file ? corner : SquareSet();

    SquareSet partners;
    for (const Square square : candidates& position.squares_of(color)) {
        if (position.at(square)->traits().castling_partner) partners |= square;
    }
    return partners;
}

std::optional<Wing> castling_meant_by(const Position& position, const MoveRequest& request) {
    const Color color = position.turn();
    if (!may_have_rights(position, color)) return std::nullopt;
    const Square king = position.king(color);
    if (request.from != king || request.promotion || king.rank() != home_rank(color) ||
        request.to.rank() != king.rank()) {
        return std::nullopt;
    }
    const Wing wing = wing_of(king, request.to);
    const SquareSet partners = possible_partners(position, color, wing);
    // Of two rooks on one wing, only the one with the right stands for castling.
    const SquareSet entitled = partners & position.state().castling_rights;
    const bool onto_partner = (entitled.any() ? entitled : partners).contains(request.to);
    const bool two_along = castles_from_corners(position) && king.file() == standard_king_file &&
                           std::abs(request.to.file() - king.file()) == 2;
    return onto_partner || two_along ? std::optional(wing) : std::nullopt;
}

MoveResult resolve_castling(const Position& position, Wing wing) {
    const Color color = position.turn();
    if (const auto legal = find_castling(legal_moves(position, position.royals(color)), wing)) return *legal;

    if (position.variant().ending(position)) return game_is_over();
    if (!may_have_rights(position, color)) return cannot_castle(" in this game.");
    if (!possible_partners(position, color, wing).intersects(position.state().castling_rights)) {
        return cannot_castle(" on that side: the king or the rook has moved.");
    }
    const auto offered = find_castling(offered_moves(position, position.king(color)), wing);
    if (!offered) return cannot_castle(": a piece is in the way.");
    if (in_check(position)) return cannot_castle(" out of check.");
    for (const Square square : SquareSet::span(offered->from(), offered->to()) - offered->to()) {
        if (is_attacked(position, square, opposite(color))) {
            return cannot_castle(" through check: " + square.name() + " is attacked.");
        }
    }
    return cannot_castle(" into check.");
}

}  // namespace chess
