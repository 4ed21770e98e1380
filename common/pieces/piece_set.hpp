#pragma once

#include <array>
#include <concepts>
#include <memory>
#include <span>
#include <vector>

#include "common/pieces/piece.hpp"

namespace chess {

/// The kinds of piece in play. Owns one `Piece` for each kind and colour, and must outlive the positions that use it.
class PieceSet {
public:
    struct Entry {
        Kind kind;
        const Piece* piece;
    };

    /// King, queen, rook, bishop, knight and pawn: a new set, to which more can be added.
    static PieceSet orthodox();

    /// Throws `std::invalid_argument` if the letter is taken or is not a capital.
    template <std::derived_from<Piece> Type>
    void add() {
        add(std::make_unique<Type>(Color::white), std::make_unique<Type>(Color::black));
    }

    /// Null if the set has no such kind.
    const Piece* find(Kind kind, Color color) const { return by_kind_[kind.index()][color].get(); }

    /// The piece that a FEN letter or a figurine stands for, or null.
    const Piece* find_symbol(char symbol) const;
    const Piece* find_glyph(char32_t glyph) const;

    /// Each kind once, in the order in which they were added.
    std::span<const Entry> of(Color color) const { return entries_[color]; }

    /// Every kind that is neither royal nor infantry.
    std::span<const Kind> promotions() const { return promotions_; }

private:
    void add(std::unique_ptr<const Piece> white, std::unique_ptr<const Piece> black);

    std::array<ByColor<std::unique_ptr<const Piece>>, Kind::count> by_kind_;
    ByColor<std::vector<Entry>> entries_;
    std::vector<Kind> promotions_;
};

/// The orthodox set as a constant, for positions that name no other.
const PieceSet& orthodox_pieces();

}  // namespace chess
