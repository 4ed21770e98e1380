#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "common/chess/position.hpp"
#include "common/pieces/steps.hpp"

namespace chess {

/// Whether one of `attackers`, which are of that side, would attack the target if the board held just `occupied`.
/// Each kind is asked from its own side of the question, since a pattern need not be reversible.
inline bool threatened(const Position& position, Square target, Color by, SquareSet attackers, SquareSet occupied) {
    // NOLINTNEXTLINE(readability-use-anyofallof): this is the hottest loop, and is kept plain.
    for (const auto& [kind, piece] : position.piece_set().of(by)) {
        const SquareSet origins = position.squares_of(kind) & attackers & piece->sources(target);
        if (origins.any() && piece->threatens(origins, target, occupied)) return true;
    }
    return false;
}

/// Given that the side does not attack the target: the squares from which another piece's move might change that.
inline SquareSet screens_of(const Position& position, Square target, Color by) {
    SquareSet squares;
    for (const auto& [kind, piece] : position.piece_set().of(by)) {
        const SquareSet origins = position.squares_of(kind) & position.squares_of(by) & piece->sources(target);
        if (origins.any()) squares |= piece->sensitive_squares(origins, target, position.occupied());
    }
    return squares;
}

/// Tests moves against the safety of the mover's king, on sets of squares alone. The mover must have a king.
class KingSafety {
public:
    /// On the `havens` the king cannot be attacked.
    // NOLINTNEXTLINE(*-member-init): clearing the threats would cost more than finding them.
    explicit KingSafety(const Position& position, SquareSet havens = {})
        : position_(position),
          enemy_(opposite(position.turn())),
          enemies_(position.squares_of(enemy_)),
          havens_(havens),
          king_(position.king(position.turn())),
          around_king_(with_neighbours(king_)) {
        for (const auto& [kind, piece] : position.piece_set().of(enemy_)) {
            const SquareSet origins = position.squares_of(kind) & enemies_ & piece->sources_around(king_);
            if (origins.any()) threats_[threat_count_++] = {.piece = piece, .origins = origins.bits()};
        }
        checked_ = attacked(king_, enemies_, position.occupied());
    }

    /// The pieces whose moves have to be tested. No move of any other can expose the king.
    SquareSet origins_to_test() const {
        if (checked_) return SquareSet::all();
        SquareSet squares = king_;
        for (const auto& [piece, all] : threats()) {
            const SquareSet origins = SquareSet(all) & piece->sources(king_);
            if (origins.any()) squares |= piece->sensitive_squares(origins, king_, position_.occupied());
        }
        // En passant empties a second square, so whoever stands beside the victim is tested too.
        if (const auto passed = position_.state().passed) squares |= SquareSet::rank(passed->rank() + forward(enemy_));
        return squares;
    }

    bool forbids(Move move) const {
        if (move.is_castling()) return forbids_castling(move);
        const SquareSet occupied = (position_.occupied() - move.from() - move.victim()) | move.to();
        return attacked(move.from() == king_ ? move.to() : king_, enemies_ - move.victim(), occupied);
    }

    /// Whether the king would be attacked where it stands, if those squares were emptied.
    bool is_exposed_without(SquareSet gone) const {
        return attacked(king_, enemies_ - gone, position_.occupied() - gone);
    }

private:
    /// The enemy's pieces of one kind that could attack the king or a square next to it. There are seldom many.
    struct Threat {
        const Piece* piece;
        std::uint64_t origins;  ///< Not a `SquareSet`, which would have to be cleared.
    };

    std::span<const Threat> threats() const { return {threats_.data(), threat_count_}; }

    bool attacked(Square square, SquareSet attackers, SquareSet occupied) const {
        if (havens_.contains(square)) return false;
        if (!around_king_.contains(square)) return threatened(position_, square, enemy_, attackers, occupied);
        // NOLINTNEXTLINE(readability-use-anyofallof): as in `threatened`.
        for (const auto& [piece, all] : threats()) {
            const SquareSet origins = SquareSet(all) & attackers & piece->sources(square);
            if (origins.any() && piece->threatens(origins, square, occupied)) return true;
        }
        return false;
    }

    bool forbids_castling(Move move) const {
        const SquareSet others = position_.occupied() - king_;
        const auto unsafe = [&](Square square) { return attacked(square, enemies_, others | square); };
        return checked_ || std::ranges::any_of(SquareSet::span(king_, move.to()) - king_ - move.to(), unsafe) ||
               attacked(move.to(), enemies_, (others - move.partner().from) | move.partner().to | move.to());
    }

    const Position& position_;
    Color enemy_;
    SquareSet enemies_;
    SquareSet havens_;
    Square king_;
    SquareSet around_king_;
    std::size_t threat_count_ = 0;
    std::array<Threat, Kind::count> threats_;
    bool checked_ = false;
};

}  // namespace chess
