#pragma once

#include <array>
#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "common/pieces/piece.hpp"

namespace chess {

/// The kinds of piece in play. Has one `Piece` for each kind and colour, which a copy of the set shares. It must
/// outlive the positions that use it.
class PieceSet {
public:
    struct Entry {
        Kind kind;
        const Piece* piece;
    };

    /// King, queen, rook, bishop, knight and pawn: a new set, to which more can be added.
    static PieceSet orthodox();

    /// Throws `std::invalid_argument` if the letter is taken or is not a capital.
    template <std::derived_from<Piece> Type, class... Arguments>
    void add(const Arguments&... arguments) {
        add_pair(std::make_shared<Type>(Color::white, arguments...),
                 std::make_shared<Type>(Color::black, arguments...));
    }

    /// Null if the set has no such kind.
    const Piece* find(Kind kind, Color color) const { return by_kind_[kind.index()][color].get(); }

    /// The piece that a FEN letter or a figurine stands for, or null.
    const Piece* find_symbol(char symbol) const;
    const Piece* find_glyph(char32_t glyph) const;

    /// Each kind once, in the order in which they were added.
    std::span<const Entry> of(Color color) const { return entries_[color]; }

    /// The pawn, or null.
    const Piece* infantry(Color color) const { return infantry_ ? find(*infantry_, color) : nullptr; }
    std::optional<Kind> infantry_kind() const { return infantry_; }

    /// Unless they are set, every kind that is neither royal nor infantry.
    std::span<const Kind> promotions() const { return promotions_; }

    /// Each must be in the set, and be named once.
    void set_promotions(std::vector<Kind> kinds) { promotions_ = std::move(kinds); }

private:
    void add_pair(std::shared_ptr<const Piece> white, std::shared_ptr<const Piece> black);

    std::array<ByColor<std::shared_ptr<const Piece>>, Kind::count> by_kind_;
    ByColor<std::vector<Entry>> entries_;
    std::vector<Kind> promotions_;
    std::optional<Kind> infantry_;
};

/// The orthodox set as a constant, for positions that name no other.
const PieceSet& orthodox_pieces();

}  // namespace chess
