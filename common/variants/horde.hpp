#pragma once

#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/variants/horde_material.hpp"

namespace chess {

/// Thirty-six pawns without a king, against the usual army.
class Horde final : public Variant {
public:
    std::string_view name() const override { return "horde"; }
    std::string rules() const override {
        return "White has 36 pawns and no king, and wins by mate. Black wins by capturing every white piece. A pawn "
               "on the first rank may go two squares, and cannot then be taken en passant.";
    }
    std::string_view ending_phrase(const Outcome& /*outcome*/) const override { return "by capturing the horde"; }

    Position start() const override {
        return *parse_fen("rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq -", *this);
    }

    std::optional<std::string> find_flaw(const Position& position) const override {
        if (position.royals(Color::white).any()) return "the horde has no king";
        if (auto flaw = flaw_in_kings(position, Color::black)) return flaw;
        const SquareSet rear = position.squares_of(Color::white) & SquareSet::rank(home_rank(Color::white));
        if (auto flaw = flaw_in_pawns(position, ~rear)) return flaw;
        return flaw_in_check(position);
    }

    std::optional<Outcome> ending(const Position& position) const override {
        if (position.squares_of(Color::white).any()) return std::nullopt;
        return win_for(Color::black, Reason::variant_end);
    }

    bool can_win(const Position& position, Color color) const override {
        return color == Color::black || horde_can_mate(Census(position, Color::white), Census(position, Color::black));
    }
};

}  // namespace chess
