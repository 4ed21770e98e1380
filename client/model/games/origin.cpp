#include "client/model/games/origin.hpp"

#include "common/chess/legality.hpp"

namespace chess::client {

Origin origin_of(const MoveRequest& request) {
    return request.dropped ? Origin(*request.dropped) : Origin(request.from);
}

MoveRequest request_from(const Origin& origin, Square to) {
    if (const auto* kind = std::get_if<Kind>(&origin)) return MoveRequest::drop(*kind, to);
    return {.from = std::get<Square>(origin), .to = to};
}

std::vector<Move> legal_moves_from(const Position& position, const Origin& origin) {
    const auto* square = std::get_if<Square>(&origin);
    std::vector<Move> moves;
    for (const Move move : legal_moves(position, square != nullptr ? SquareSet(*square) : ~position.occupied())) {
        if (origin_of(request_for(move, position.variant())) == origin) moves.push_back(move);
    }
    return moves;
}

std::vector<Kind> pocket_kinds(const Variant& variant) {
    std::vector<Kind> kinds;
    for (const auto& [kind, piece] : variant.pieces().of(Color::white)) {
        if (variant.traits().pockets && !piece->traits().royal) kinds.push_back(kind);
    }
    return kinds;
}

MoveCommand as_played(Position before, Move move) {
    MoveCommand command(move);
    command.execute(before);
    return command;
}

}  // namespace chess::client
