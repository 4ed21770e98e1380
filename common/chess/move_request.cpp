#include "common/chess/move_request.hpp"

#include <fmt/core.h>

#include "common/chess/castling.hpp"
#include "common/chess/legality.hpp"

namespace chess {
namespace {

using Cause = IllegalMove::Cause;

IllegalMove explain_obstacle(const Position& position, const Piece& piece, const MoveRequest& request) {
    const std::string to = request.to.name();
    if (position.squares_of(piece.color()).contains(request.to) && request.to != request.from) {
        return {Cause::own_piece_there, fmt::format("Your own {} is on {}.", position.at(request.to)->name(), to)};
    }
    switch (piece.obstacle(request.from, request.to, position.surroundings())) {
        case Obstacle::path_blocked:
            return {Cause::path_blocked, fmt::format("The {}'s path to {} is blocked.", piece.name(), to)};
        case Obstacle::nothing_to_capture:
            return {Cause::not_its_move,
                    fmt::format("A {} moves that way only to capture, and {} is empty.", piece.name(), to)};
        case Obstacle::cannot_capture:
            return {Cause::not_its_move, fmt::format("A {} does not capture that way.", piece.name())};
        case Obstacle::needs_hurdle:
            return {Cause::path_blocked,
                    fmt::format("The {} gets to {} only by a jump over one piece.", piece.name(), to)};
        case Obstacle::not_its_move: break;
    }
    return {Cause::not_its_move,
            fmt::format("A {} does not move from {} to {}.", piece.name(), request.from.name(), to)};
}

IllegalMove explain_promotion(const Position& position, Move legal, const MoveRequest& request) {
    if (!legal.promotion()) return {Cause::bad_promotion, "That move is not a promotion."};
    std::string choices;
    for (const Kind kind : position.piece_set().promotions()) {
        const Piece& piece = *position.piece_set().find(kind, position.turn());
        choices += fmt::format("{}{} ({})", choices.empty() ? "" : ", ", piece.name(), kind.letter());
    }
    if (request.promotion) return {Cause::bad_promotion, fmt::format("Promote to one of these: {}.", choices)};
    return {Cause::needs_promotion, fmt::format("Name the promotion piece: {}.", choices)};
}

MoveResult resolve_drop(const Position& position, Move drop) {
    if (!position.variant().traits().pockets) return IllegalMove{Cause::variant_rule, "This game has no drops."};
    if (legal_moves(position, drop.to()).contains(drop)) return drop;
    return position.variant().objection(position, drop);
}

}  // namespace

IllegalMove game_is_over() {
    return {Cause::game_over, "The game is over."};
}

MoveResult resolve(const Position& position, const MoveRequest& request) {
    if (position.variant().ending(position)) return game_is_over();
    if (request.dropped) return resolve_drop(position, Move::drop(*request.dropped, request.to));
    const Piece* piece = position.at(request.from);
    if (piece == nullptr)
        return IllegalMove{Cause::no_piece, fmt::format("There is no piece on {}.", request.from.name())};
    if (piece->color() != position.turn()) {
        return IllegalMove{Cause::not_your_piece,
                           fmt::format("The {} on {} is not your piece.", piece->name(), request.from.name())};
    }
    if (const auto wing = castling_meant_by(position, request)) return resolve_castling(position, *wing);

    const auto goes_there = [&](Move move) { return move.to() == request.to && !move.is_castling(); };
    std::optional<Move> with_other_promotion;
    for (const Move move : legal_moves(position, request.from)) {
        if (!goes_there(move)) continue;
        if (move.promotion() == request.promotion) return move;
        with_other_promotion = move;
    }
    if (with_other_promotion) return explain_promotion(position, *with_other_promotion, request);
    for (const Move move : offered_moves(position, request.from)) {
        if (goes_there(move)) return position.variant().objection(position, move);
    }
    return explain_obstacle(position, *piece, request);
}

}  // namespace chess
