#include "common/chess/legality.hpp"

#include <algorithm>
#include <ranges>

namespace chess {
namespace {

/// Asks each kind of piece among the attackers, from its own side of the question: a pattern need not be reversible.
bool threatened(const Position& position, Square target, Color by, SquareSet attackers, SquareSet occupied) {
    // NOLINTNEXTLINE(readability-use-anyofallof): this is the hottest loop, and is kept plain.
    for (const auto& [kind, piece] : position.piece_set().of(by)) {
        const SquareSet origins = position.squares_of(kind) & attackers;
        if (origins.any() && piece->threatens(origins, target, occupied)) return true;
    }
    return false;
}

void add_moves(const Position& position, const Surroundings& around, SquareSet movers, MoveList& moves) {
    for (const auto& [kind, piece] : position.piece_set().of(position.turn())) {
        const SquareSet origins = position.squares_of(kind) & movers;
        if (origins.any()) piece->add_moves(origins, around, moves);
    }
}

/// Tests moves against the safety of the mover's king, on sets of squares alone.
class KingSafety {
public:
    explicit KingSafety(const Position& position)
        : position_(position),
          enemy_(opposite(position.turn())),
          enemies_(position.squares_of(enemy_)),
          king_(position.king(position.turn())),
          checked_(attacked(king_, position.occupied())) {}

    /// The pieces whose moves have to be tested. No move of any other can expose the king.
    SquareSet origins_to_test() const {
        if (checked_) return SquareSet::all();
        SquareSet squares = king_;
        for (const auto& [kind, piece] : position_.piece_set().of(enemy_)) {
            const SquareSet origins = position_.squares_of(kind) & enemies_;
            if (origins.any()) squares |= piece->sensitive_squares(origins, king_, position_.occupied());
        }
        // En passant empties a second square, so whoever stands beside the victim is tested too.
        if (const auto passed = position_.state().passed) squares |= SquareSet::rank(passed->rank() + forward(enemy_));
        return squares;
    }

    bool forbids(Move move) const {
        if (move.is_castling()) return forbids_castling(move);
        const SquareSet occupied = (position_.occupied() - move.from() - move.victim()) | move.to();
        return threatened(position_, move.from() == king_ ? move.to() : king_, enemy_, enemies_ - move.victim(),
                          occupied);
    }

private:
    bool attacked(Square square, SquareSet occupied) const {
        return threatened(position_, square, enemy_, enemies_, occupied);
    }

    bool forbids_castling(Move move) const {
        const SquareSet others = position_.occupied() - king_;
        const auto unsafe = [&](Square square) { return attacked(square, others | square); };
        return checked_ || std::ranges::any_of(SquareSet::span(king_, move.to()) - king_ - move.to(), unsafe) ||
               attacked(move.to(), (others - move.partner().from) | move.partner().to | move.to());
    }

    const Position& position_;
    Color enemy_;
    SquareSet enemies_;
    Square king_;
    bool checked_;
};

}  // namespace

bool is_attacked(const Position& position, Square target, Color by) {
    return threatened(position, target, by, position.squares_of(by), position.occupied());
}

bool is_safe(const Position& position, Move move) {
    return !KingSafety(position).forbids(move);
}

bool in_check(const Position& position) {
    return is_attacked(position, position.king(position.turn()), opposite(position.turn()));
}

MoveList offered_moves(const Position& position, SquareSet origins) {
    const Surroundings around = position.surroundings();
    MoveList moves;
    add_moves(position, around, around.own & origins, moves);
    return moves;
}

MoveList legal_moves(const Position& position) {
    const Surroundings around = position.surroundings();
    const KingSafety safety(position);
    const SquareSet origins_to_test = safety.origins_to_test();

    MoveList moves;
    add_moves(position, around, around.own - origins_to_test, moves);
    const std::size_t safe = moves.size();
    add_moves(position, around, around.own & origins_to_test, moves);
    moves.remove_if(safe, [&](Move move) { return safety.forbids(move); });
    return moves;
}

bool has_legal_move(const Position& position) {
    const KingSafety safety(position);
    // From the humblest kind up, since a king's moves are the likeliest to be unsafe.
    const auto& kinds = position.piece_set().of(position.turn());
    return std::ranges::any_of(kinds | std::views::reverse, [&](const auto& entry) {
        const MoveList moves = offered_moves(position, position.squares_of(entry.kind));
        return !std::ranges::all_of(moves, [&](Move move) { return safety.forbids(move); });
    });
}

std::optional<Square> en_passant_square(const Position& position) {
    const auto passed = position.state().passed;
    return passed && std::ranges::any_of(legal_moves(position), &Move::is_en_passant) ? passed : std::nullopt;
}

}  // namespace chess
