#include "client/model/premove.hpp"

#include <algorithm>

#include "common/notation/move_pattern.hpp"
#include "common/notation/typed_move.hpp"

namespace chess::client {
namespace {

bool fits(const Position& position, Move move, const Readings& readings) {
    if (readings.castling) return move.is_castling() && wing_of(move.from(), move.partner().from) == readings.castling;
    return std::ranges::any_of(readings.patterns, [&](const MovePattern& pattern) {
        return (pattern.piece == nullptr || pattern.piece == position.at(move.from())) &&
               pattern.origins.contains(move.from()) && pattern.promotion == move.promotion() &&
               (pattern.to == move.to() || (move.is_castling() && pattern.to == move.partner().from));
    });
}

}  // namespace

std::optional<Move> Premove::in(const Position& position) const {
    const MoveResult move = read_move(position, text);
    const bool must_capture = text.find_first_of("xX") != std::string::npos;
    return move && (!must_capture || position.victim_of(*move) != nullptr) ? std::optional(*move) : std::nullopt;
}

std::vector<Move> conceivable_moves(const Position& position, Square from) {
    const Piece& piece = *position.at(from);
    Surroundings around{.own = from,
                        .castling_partners = position.state().castling_rights & position.squares_of(piece.color()),
                        .promotions = position.piece_set().promotions()};
    // Once on an empty board, and once with something to take wherever it attacks.
    MoveList moves;
    piece.add_moves(from, around, moves);
    around.enemy = piece.attacks(from, from);
    piece.add_moves(from, around, moves);
    return {moves.begin(), moves.end()};
}

std::optional<Premove> typed_premove(const Position& position, Color side, const std::string& typed) {
    const Readings readings = read_patterns(typed, position.piece_set(), side);
    Premove premove{.text = typed};
    for (const Square from : position.squares_of(side)) {
        for (const Move move : conceivable_moves(position, from)) {
            if (fits(position, move, readings)) premove.squares |= SquareSet(from) | move.to();
        }
    }
    return premove.squares.any() ? std::optional(premove) : std::nullopt;
}

}  // namespace chess::client
