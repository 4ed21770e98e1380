#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>

#include "common/board/square_set.hpp"
#include "common/pieces/kind.hpp"

namespace chess {

using board::BySquare;
using board::Square;
using board::SquareSet;
using board::Step;

/// A move as edits to the board, so that playing and undoing it takes no knowledge of pieces: whatever stands on
/// `victim()` is removed, the mover goes to `to()` and may change kind, and a partner may go along. In a drop
/// the mover comes from a pocket, and `from()` is the same as `to()`.
class alignas(8) Move {
public:
    /// One piece's way from square to square.
    struct Leg {
        Square from;
        Square to;

        friend constexpr bool operator==(const Leg&, const Leg&) = default;
    };

    constexpr Move(Square from, Square to) : mover_{.from = from, .to = to} {}

    static constexpr Move promotion(Square from, Square to, Kind kind) {
        Move move(from, to);
        move.promotion_ = kind.letter();
        return move;
    }

    /// A move that may be answered by a capture on the square that it passes.
    static constexpr Move passing(Square from, Square to, Square passed) {
        return {{.from = from, .to = to}, Extra::passes, {.from = passed}};
    }

    static constexpr Move en_passant(Square from, Square to, Square victim) {
        return {{.from = from, .to = to}, Extra::captures_elsewhere, {.from = victim}};
    }

    /// In Chess960 either piece may stay where it is, or land where the other stood.
    static constexpr Move castling(Leg king, Leg rook) { return {king, Extra::has_partner, rook}; }

    static constexpr Move drop(Kind kind, Square to) {
        Move move(to, to);
        move.dropped_ = kind.letter();
        return move;
    }

    constexpr Square from() const { return mover_.from; }
    constexpr Square to() const { return mover_.to; }
    constexpr Square victim() const { return is_en_passant() ? other_.from : to(); }
    constexpr bool is_en_passant() const { return extra_ == Extra::captures_elsewhere; }
    constexpr bool is_castling() const { return extra_ == Extra::has_partner; }

    /// Whether the mover goes from square to square alone, and stays what it is.
    constexpr bool only_shifts() const { return !is_castling() && promotion_ == 0 && dropped_ == 0; }

    /// Only a castling has one.
    constexpr Leg partner() const { return other_; }

    constexpr std::optional<Square> passed() const {
        return extra_ == Extra::passes ? std::optional(other_.from) : std::nullopt;
    }
    constexpr std::optional<Kind> promotion() const {
        return promotion_ != 0 ? std::optional(Kind(promotion_)) : std::nullopt;
    }
    constexpr std::optional<Kind> dropped() const {
        return dropped_ != 0 ? std::optional(Kind(dropped_)) : std::nullopt;
    }

    friend constexpr bool operator==(const Move&, const Move&) = default;

private:
    /// What `other_` means. With this a move fits a register, which keeps generation fast.
    enum class Extra : std::uint8_t { none, passes, captures_elsewhere, has_partner };

    constexpr Move(Leg mover, Extra extra, Leg other) : mover_(mover), other_(other), extra_(extra) {}

    Leg mover_;
    Leg other_;
    Extra extra_ = Extra::none;
    char promotion_ = 0;
    char dropped_ = 0;
    char padding_ = 0;  ///< Lets the compiler write a move with one store.
};

std::ostream& operator<<(std::ostream& out, const Move& move);

}  // namespace chess
