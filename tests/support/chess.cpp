#include "tests/support/chess.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/base/text.hpp"
#include "common/chess/legality.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"
#include "common/variants/catalog.hpp"

namespace chess::test {
namespace {

/// Uses nothing but each piece's `attacks`.
bool king_is_attacked(const Position& position, Color color) {
    return std::ranges::any_of(position.squares_of(opposite(color)), [&](Square from) {
        return position.at(from)->attacks(from, position.occupied()).contains(position.king(color));
    });
}

bool crosses_an_attack(const Position& position, Move castling) {
    return std::ranges::any_of((SquareSet::span(castling.from(), castling.to()) - castling.to()) | castling.from(),
                               [&](Square square) {
                                   Position probe = position;
                                   const Piece& king = probe.take(castling.from());
                                   if (probe.at(square) != nullptr) probe.take(square);
                                   probe.put(square, king);
                                   return king_is_attacked(probe, king.color());
                               });
}

}  // namespace

Position position(std::string_view fen, const Variant& variant) {
    return position(fen, variant, variant.pieces());
}

Position position(std::string_view fen, const Variant& variant, const PieceSet& pieces) {
    const auto parsed = parse_fen(fen, variant, pieces);
    if (!parsed) throw std::invalid_argument(parsed.error().message);
    return *parsed;
}

void play(Game& game, std::string_view moves) {
    for (const std::string_view typed : text::split(moves)) {
        MoveResult move = read_move(game.position(), typed);
        if (move) move = game.play(request_for(*move, game.position().variant()));
        if (!move) throw std::invalid_argument(std::string(typed) + ": " + move.error().message);
    }
}

Game game_after(std::string_view moves, std::string_view fen) {
    Game game(position(fen));
    play(game, moves);
    return game;
}

const Variant& variant_named(std::string_view name) {
    static const VariantCatalog catalog;
    const Variant* variant = catalog.find(name);
    if (variant == nullptr) throw std::invalid_argument("no variant " + std::string(name));
    return *variant;
}

Game variant_game(std::string_view name, std::string_view moves, std::string_view fen) {
    Game game(fen.empty() ? variant_named(name).start() : position(fen, variant_named(name)));
    play(game, moves);
    return game;
}

std::vector<std::string> legal_uci(const Position& position) {
    std::vector<std::string> moves;
    for (const Move move : legal_moves(position)) moves.push_back(to_uci(move, position.variant()));
    std::ranges::sort(moves);
    return moves;
}

std::vector<std::string> legal_uci_by_trial(Position position) {
    const Color mover = position.turn();
    std::vector<std::string> moves;
    for (const Move move : offered_moves(position)) {
        if (move.is_castling() && crosses_an_attack(position, move)) continue;
        MoveCommand command(move);
        command.execute(position);
        if (!king_is_attacked(position, mover)) moves.push_back(to_uci(move, position.variant()));
        command.undo(position);
    }
    std::ranges::sort(moves);
    return moves;
}

}  // namespace chess::test
