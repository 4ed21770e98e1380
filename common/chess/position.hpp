#pragma once

#include <array>
#include <iosfwd>
#include <memory>
#include <optional>

#include "common/board/board.hpp"
#include "common/chess/extras.hpp"
#include "common/chess/variant.hpp"
#include "common/pieces/piece_set.hpp"

namespace chess {

struct PlacedPiece {
    Square square;
    const Piece* piece = nullptr;
};

/// What every position holds beside its pieces.
struct PositionState {
    Color turn = Color::white;
    std::optional<Square> passed;  ///< Passed over by the last move, whether or not a capture there is legal.
    int reversible_plies = 0;
    int move_number = 1;
    SquareSet castling_rights;  ///< The rooks that may still castle.

    friend bool operator==(const PositionState&, const PositionState&) = default;
};

/// Where the pieces stand and who may do what. It applies no rules: see `legality.hpp` and `MoveCommand`.
class Position {
public:
    /// An empty board.
    explicit Position(const Variant& variant = Variant::standard) : Position(variant, variant.pieces()) {}
    Position(const Variant& variant, const PieceSet& pieces);

    const PieceSet& piece_set() const { return *pieces_; }
    const Variant& variant() const { return *variant_; }
    const board::Board<Piece>& board() const { return board_; }
    const PositionState& state() const { return state_; }
    const Extras& extras() const { return extras_; }
    Extras& extras() { return extras_; }
    Color turn() const { return state_.turn; }

    /// Null on an empty square.
    const Piece* at(Square square) const { return board_.at(square); }
    SquareSet occupied() const { return board_.occupied(); }
    SquareSet squares_of(Color color) const { return by_color_[color]; }
    SquareSet squares_of(Kind kind) const { return by_kind_[kind.index()]; }
    SquareSet royals(Color color) const { return royals_ & by_color_[color]; }
    SquareSet infantry() const {
        const auto kind = pieces_->infantry_kind();
        return kind ? squares_of(*kind) : SquareSet();
    }

    /// The side must have a king.
    Square king(Color color) const { return royals(color).first(); }

    /// The piece that would make the move.
    const Piece& mover_of(Move move) const {
        const auto dropped = move.dropped();
        return dropped ? *pieces_->find(*dropped, turn()) : *at(move.from());
    }

    /// The piece that the move would take, or null.
    const Piece* victim_of(Move move) const { return move.is_castling() ? nullptr : at(move.victim()); }

    /// The position as the pieces of the side to move see it.
    Surroundings surroundings() const {
        return {.own = by_color_[turn()],
                .enemy = by_color_[opposite(turn())],
                .castling_partners = state_.castling_rights & by_color_[turn()],
                .passed = state_.passed,
                .promotions = pieces_->promotions()};
    }

    /// The square must be empty, and the piece must be from this position's set.
    void put(Square square, const Piece& piece) {
        board_.put(square, piece);
        by_color_[piece.color()] |= square;
        by_kind_[piece.kind().index()] |= square;
        if (piece.traits().royal) royals_ |= square;
    }

    /// The square must be occupied.
    const Piece& take(Square square) {
        const Piece& piece = board_.take(square);
        by_color_[piece.color()] -= square;
        by_kind_[piece.kind().index()] -= square;
        royals_ -= square;
        return piece;
    }

    /// `take` and `put` in one, which asks the piece once. `to` must be empty, or the same square.
    const Piece& shift(Square from, Square to) {
        const Piece& piece = board_.take(from);
        board_.put(to, piece);
        const auto follow = [&](SquareSet& squares) { squares = (squares - from) | to; };
        follow(by_color_[piece.color()]);
        if (piece.traits().royal) follow(royals_);
        follow(by_kind_[piece.kind().index()]);
        return piece;
    }

    void set_state(const PositionState& state) { state_ = state; }
    PositionState& state() { return state_; }

    friend bool operator==(const Position&, const Position&) = default;

private:
    const PieceSet* pieces_;
    std::shared_ptr<const Variant> variant_;  ///< Owns nothing, and counts nothing, for a built-in one.
    board::Board<Piece> board_;
    ByColor<SquareSet> by_color_;
    std::array<SquareSet, Kind::count> by_kind_;
    SquareSet royals_;
    PositionState state_;
    Extras extras_;
};

std::ostream& operator<<(std::ostream& out, const Position& position);

}  // namespace chess
