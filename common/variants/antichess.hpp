#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "common/chess/legality.hpp"
#include "common/chess/setup.hpp"
#include "common/pieces/bishop.hpp"
#include "common/pieces/commoner.hpp"
#include "common/pieces/knight.hpp"
#include "common/pieces/pawn.hpp"
#include "common/pieces/queen.hpp"
#include "common/pieces/rook.hpp"
#include "common/variants/census.hpp"

namespace chess {

/// Capturing is a must, and whoever runs out of pieces or moves wins.
class Antichess final : public Variant {
public:
    Antichess() : Variant({.castling = CastlingStyle::none, .material_is_a_burden = true}) {
        pieces_.add<Commoner>();
        pieces_.add<Queen>();
        pieces_.add<Rook>();
        pieces_.add<Bishop>();
        pieces_.add<Knight>();
        pieces_.add<Pawn>();
        pieces_.set_promotions({Kind('Q'), Kind('R'), Kind('B'), Kind('N'), Kind('K')});
    }

    std::string_view name() const override { return "antichess"; }
    std::vector<std::string_view> other_names() const override { return {"anti", "giveaway", "suicide", "losing"}; }
    std::string rules() const override {
        return "Lose all your pieces, or have no move, to win. If you can capture, you must. The king is a piece like "
               "any other: there is no check and no castling, and a pawn may become a king.";
    }
    std::string_view ending_phrase(const Outcome& /*outcome*/) const override { return "by having no move left"; }

    const PieceSet& pieces() const override { return pieces_; }

    std::optional<std::string> find_flaw(const Position& position) const override {
        const Color waiting = opposite(position.turn());
        if (position.squares_of(waiting).empty())
            return fmt::format("{} has no pieces but is not to move", title_of(waiting));
        return flaw_in_pawns(position, position.occupied());
    }

    void add_legal_moves(const Position& position, SquareSet origins, MoveList& moves) const override {
        add_offered_moves(position, SquareSet::all(), moves);
        const auto captures = [&](Move move) { return position.occupied().contains(move.victim()); };
        const bool must_capture = std::ranges::any_of(moves, captures);
        if (!must_capture && origins == SquareSet::all()) return;
        moves.remove_if(0,
                        [&](Move move) { return (must_capture && !captures(move)) || !origins.contains(move.from()); });
    }

    IllegalMove objection(const Position& position, Move /*move*/) const override {
        const Move capture = legal_moves(position)[0];
        return {IllegalMove::Cause::variant_rule,
                fmt::format("You must capture: your {} on {} can take on {}.", position.mover_of(capture).name(),
                            capture.from().name(), capture.to().name())};
    }

    Outcome ending_without_moves(const Position& position) const override {
        return win_for(position.turn(), Reason::variant_end);
    }

    /// A side cannot win if one of its pieces can never be taken.
    bool can_win(const Position& position, Color color) const override {
        const Census own(position, color);
        const Census other(position, opposite(color));
        if (own.all == 0 || other.all == 0) return own.all == 0;
        if (own.bishops() == own.all && other.bishops() == other.all) {
            return (own.light_bishops == 0 || other.light_bishops > 0) &&
                   (own.dark_bishops == 0 || other.dark_bishops > 0);
        }
        if (own.all != 1 || other.all != 1 || own.knights + other.knights != 2) return true;
        // Of two knights only one can ever take: the one that has the move when they stand on opposite colours.
        const bool on_opposite_colours = (position.occupied() & SquareSet::light()).size() == 1;
        return (position.turn() == color) != on_opposite_colours;
    }

private:
    PieceSet pieces_;
};

}  // namespace chess
