#pragma once

#include <algorithm>

#include "common/chess/king_safety.hpp"
#include "common/chess/legality.hpp"
#include "common/notation/fen.hpp"
#include "common/pieces/steps.hpp"

namespace chess {

/// The kings race to the eighth rank, and nobody may check.
class RacingKings final : public Variant {
public:
    RacingKings() : Variant({.castling = CastlingStyle::none, .goal = finish}) {}

    std::string_view name() const override { return "racing_kings"; }
    std::string title() const override { return "Racing Kings"; }
    std::vector<std::string_view> other_names() const override { return {"racing", "race"}; }
    std::string rules() const override {
        return "The first king on the eighth rank wins. No move may give check, or leave a king in it. If Black's "
               "king arrives on the move after White's, the game is drawn.";
    }
    std::string_view ending_phrase(const Outcome& outcome) const override {
        return outcome.winner ? "the race" : "with both kings at the finish";
    }

    Position start() const override { return *parse_fen("8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - -", *this); }

    std::optional<std::string> find_flaw(const Position& position) const override {
        if (position.infantry().any()) return "this game has no pawns";
        if (auto flaw = Variant::find_flaw(position)) return flaw;
        if (in_check(position)) return "no king can be in check in this game";
        return std::nullopt;
    }

    void add_legal_moves(const Position& position, SquareSet origins, MoveList& moves) const override {
        Variant::add_legal_moves(position, origins, moves);
        const SquareSet screens = screens_of(position, position.king(opposite(position.turn())), position.turn());
        moves.remove_if(0, [&](Move move) { return gives_check(position, move, screens); });
    }

    IllegalMove objection(const Position& position, Move move) const override {
        if (KingSafety(position).forbids(move)) return Variant::objection(position, move);
        return {IllegalMove::Cause::variant_rule, "That would give check, which this game forbids."};
    }

    std::optional<Outcome> ending(const Position& position) const override {
        const bool white_is_there = position.royals(Color::white).intersects(finish);
        if (position.royals(Color::black).intersects(finish))
            return white_is_there ? draw_by(Reason::variant_end) : win_for(Color::black, Reason::variant_end);
        if (!white_is_there || black_can_follow(position)) return std::nullopt;
        return win_for(Color::white, Reason::variant_end);
    }

    bool can_win(const Position& /*position*/, Color /*color*/) const override { return true; }

private:
    static constexpr SquareSet finish = SquareSet::rank(board::side_length - 1);

    static bool gives_check(const Position& position, Move move, SquareSet screens) {
        const Color mover = position.turn();
        const Square king = position.king(opposite(mover));
        const SquareSet occupied = (position.occupied() - move.from()) | move.to();
        return position.at(move.from())->threatens(move.to(), king, occupied) ||
               (screens.contains(move.from()) &&
                threatened(position, king, mover, position.squares_of(mover) - move.from(), occupied));
    }

    static bool black_can_follow(const Position& position) {
        const SquareSet steps = with_neighbours(position.royals(Color::black)) - position.squares_of(Color::black);
        return position.turn() == Color::black &&
               !std::ranges::all_of(steps & finish, [&](Square to) { return is_attacked(position, to, Color::white); });
    }
};

}  // namespace chess
