#pragma once

#include "common/chess/king_safety.hpp"
#include "common/chess/legality.hpp"
#include "common/chess/move_command.hpp"
#include "common/chess/setup.hpp"
#include "common/pieces/steps.hpp"
#include "common/variants/census.hpp"

namespace chess {

/// A capture blows up both pieces, and all around but pawns.
class Atomic final : public Variant {
public:
    std::string_view name() const override { return "atomic"; }
    std::vector<std::string_view> other_names() const override { return {"atom"}; }
    std::string rules() const override {
        return "A capture explodes: both pieces go, and all on the eight squares around, except pawns. Blow up the "
               "enemy king to win, even out of check, but never your own. So a king cannot capture, and kings that "
               "touch are not in check. Mate wins too.";
    }
    std::string_view ending_phrase(const Outcome& /*outcome*/) const override { return "by blowing up the king"; }

    std::optional<std::string> find_flaw(const Position& position) const override {
        const Color mover = position.turn();
        const bool has_ended = position.royals(mover).empty();
        if (auto flaw = flaw_in_kings(position, opposite(mover))) return flaw;
        if (auto flaw = flaw_in_kings(position, mover); flaw && !has_ended) return flaw;
        if (auto flaw = flaw_in_pawns(position, position.occupied())) return flaw;
        return has_ended || kings_touch(position) ? std::nullopt : flaw_in_check(position);
    }

    bool in_check(const Position& position) const override {
        return !kings_touch(position) && Variant::in_check(position);
    }

    void add_legal_moves(const Position& position, SquareSet origins, MoveList& moves) const override {
        const SquareSet own_king = position.royals(position.turn());
        const SquareSet enemy_king = position.royals(opposite(position.turn()));
        const KingSafety safety(position, with_neighbours(enemy_king));
        const SquareSet origins_to_test = safety.origins_to_test();
        add_offered_moves(position, origins, moves);
        moves.remove_if(0, [&](Move move) {
            if (position.victim_of(move) == nullptr)
                return origins_to_test.contains(move.from()) && safety.forbids(move);
            const SquareSet gone = destroyed_by(position, move);
            return gone.intersects(own_king) || (!gone.intersects(enemy_king) && safety.is_exposed_without(gone));
        });
    }

    IllegalMove objection(const Position& position, Move move) const override {
        const SquareSet own_king = position.royals(position.turn());
        if (position.victim_of(move) == nullptr || !destroyed_by(position, move).intersects(own_king))
            return Variant::objection(position, move);
        return {IllegalMove::Cause::variant_rule, own_king.contains(move.from())
                                                      ? "A king cannot capture: it would blow itself up."
                                                      : "That capture would blow up your own king."};
    }

    void after_move(const MoveCommand& played, SideEffects& effects) const override {
        if (played.captured() != nullptr) effects.remove(blast_at(effects.position(), played.move().to()));
    }

    std::optional<Outcome> ending(const Position& position) const override {
        if (position.royals(position.turn()).any()) return std::nullopt;
        return win_for(opposite(position.turn()), Reason::variant_end);
    }

    bool can_win(const Position& position, Color color) const override {
        const Census own(position, color);
        const Census other(position, opposite(color));
        if (own.all == 0) return false;
        if (other.all == 0) return own.queens + own.pawns > 0 || own.all > (own.knights == own.all ? 2 : 1);
        // Any piece next to its king can be blown up, unless bishops on opposite colours are all there is.
        const int all = own.all + other.all;
        return own.light_bishops + other.dark_bishops < all && own.dark_bishops + other.light_bishops < all;
    }

private:
    static bool kings_touch(const Position& position) {
        return with_neighbours(position.royals(Color::white)).intersects(position.royals(Color::black));
    }
    static SquareSet blast_at(const Position& position, Square centre) {
        return (with_neighbours(centre) - position.infantry()) | centre;
    }
    static SquareSet destroyed_by(const Position& position, Move capture) {
        return blast_at(position, capture.to()) | capture.from() | capture.victim();
    }
};

}  // namespace chess
