#include "client/model/games/premove.hpp"

#include <algorithm>

#include "common/chess/setup.hpp"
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

/// An X that no square follows, or that begins the move, is the letter of a house piece.
bool is_typed_as_capture(std::string_view typed) {
    const std::size_t mark = typed.find_first_of("xX", typed.starts_with('X') ? 1 : 0);
    return mark != std::string_view::npos && typed.find_first_of("12345678", mark) != std::string_view::npos;
}

/// Where the piece could go if one other stood wherever that helps.
SquareSet reach_over_hurdles(const Piece& piece, Square from) {
    SquareSet reach;
    for (const Square hurdle : ~SquareSet(from)) {
        MoveList moves;
        piece.add_moves(from, {.own = SquareSet(from) | hurdle}, moves);
        for (const Move move : moves) reach |= move.to();
        reach |= piece.attacks(from, SquareSet(from) | hurdle);
    }
    return reach;
}

std::optional<Premove> typed_drop(const Position& position, Color side, Move drop, const std::string& typed) {
    for (const auto& [kind, piece] : position.piece_set().of(side)) {
        if (position.extras().pockets[side].count(kind) == 0) continue;
        if (std::ranges::count(conceivable_drops(position, *piece), drop) > 0)
            return Premove{.text = typed, .squares = drop.to()};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Move> Premove::in(const Position& position) const {
    const MoveResult move = read_move(position, text);
    const bool must_capture = is_typed_as_capture(text);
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
    std::vector<Move> conceivable(moves.begin(), moves.end());
    if (piece.traits().infantry) return conceivable;
    SquareSet by_hopping = reach_over_hurdles(piece, from);
    for (const Move move : moves) by_hopping -= move.to();
    for (const Square to : by_hopping) conceivable.emplace_back(from, to);
    return conceivable;
}

std::vector<Move> conceivable_drops(const Position& position, const Piece& piece) {
    const SquareSet barred = position.squares_of(piece.color()) | (piece.traits().infantry ? end_ranks : SquareSet());
    std::vector<Move> drops;
    for (const Square to : ~barred) drops.push_back(Move::drop(piece.kind(), to));
    return drops;
}

std::optional<Premove> typed_premove(const Position& position, Color side, const std::string& typed) {
    const Readings readings = read_patterns(typed, position.piece_set(), side);
    if (const auto& drop = readings.drop; drop && drop->dropped)
        return typed_drop(position, side, Move::drop(*drop->dropped, drop->to), typed);
    Premove premove{.text = typed};
    for (const Square from : position.squares_of(side)) {
        for (const Move move : conceivable_moves(position, from)) {
            if (fits(position, move, readings)) premove.squares |= SquareSet(from) | move.to();
        }
    }
    return premove.squares.any() ? std::optional(premove) : std::nullopt;
}

}  // namespace chess::client
