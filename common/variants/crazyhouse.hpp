#pragma once

#include <fmt/core.h>

#include "common/chess/king_safety.hpp"
#include "common/chess/move_command.hpp"
#include "common/chess/setup.hpp"

namespace chess {

/// A captured piece changes sides, and may be dropped in place of a move.
class Crazyhouse final : public Variant {
public:
    Crazyhouse() : Variant({.pockets = true}) {}

    std::string_view name() const override { return "crazyhouse"; }
    std::vector<std::string_view> other_names() const override { return {"zh", "crazy"}; }
    std::string rules() const override {
        return "What you capture goes into your pocket. In place of a move, you may drop a piece from there on any "
               "empty square, even with mate, but no pawn on the first or last rank. A promoted piece is captured as "
               "a pawn. There is no fifty-move rule.";
    }

    void add_legal_moves(const Position& position, SquareSet origins, MoveList& moves) const override {
        Variant::add_legal_moves(position, origins, moves);
        const Pocket& pocket = position.extras().pockets[position.turn()];
        const SquareSet empty = origins - position.occupied();
        if (empty.empty() || pocket == Pocket()) return;

        const SquareSet safe = safe_for_a_drop(position, empty);
        for (const PieceSet::Entry& entry : position.piece_set().of(position.turn())) {
            if (pocket.count(entry.kind) == 0) continue;
            moves.add_each(entry.piece->traits().infantry ? safe - end_ranks : safe,
                           [kind = entry.kind](Square to) { return Move::drop(kind, to); });
        }
    }

    IllegalMove objection(const Position& position, Move move) const override {
        const auto kind = move.dropped();
        if (!kind) return Variant::objection(position, move);
        const auto refusal = [](std::string why) {
            return IllegalMove{IllegalMove::Cause::variant_rule, std::move(why)};
        };
        const Piece* piece = position.piece_set().find(*kind, position.turn());
        if (piece == nullptr) return refusal(fmt::format("There is no piece with the letter {}.", kind->letter()));
        if (position.extras().pockets[position.turn()].count(*kind) == 0)
            return refusal(fmt::format("You have no {} in your pocket.", piece->name()));
        if (position.at(move.to()) != nullptr)
            return refusal(fmt::format("A drop needs an empty square, and {} is taken.", move.to().name()));
        if (piece->traits().infantry && end_ranks.contains(move.to()))
            return refusal(fmt::format("A {} cannot be dropped on the first or last rank.", piece->name()));
        return Variant::objection(position, move);
    }

    void after_move(const MoveCommand& played, SideEffects& effects) const override {
        const Move move = played.move();
        const SquareSet promoted = effects.position().extras().promoted;
        if (const Piece* captured = played.captured()) {
            const auto pawn = effects.position().piece_set().infantry_kind();
            const Kind kind = promoted.contains(move.victim()) && pawn ? *pawn : captured->kind();
            effects.extras().pockets[played.mover().color()].add(kind);
        }
        SquareSet now_promoted = promoted - move.from() - move.to();
        if (move.promotion() || promoted.contains(move.from())) now_promoted |= move.to();
        if (move.is_castling() && promoted.contains(move.partner().from))
            now_promoted = (now_promoted - move.partner().from) | move.partner().to;
        if (now_promoted != promoted) effects.extras().promoted = now_promoted;
    }

    /// Whatever is in the game can change sides. Only a single bishop or knight is too little.
    bool can_win(const Position& position, Color /*color*/) const override {
        const auto& pockets = position.extras().pockets;
        int total = 0;
        for (const auto& [kind, piece] : position.piece_set().of(Color::white)) {
            const int count = position.squares_of(kind).size() + pockets.white.count(kind) + pockets.black.count(kind);
            if (count > 0 && piece->traits().force == Force::full) return true;
            if (!piece->traits().royal) total += count;
        }
        return total > 1 || position.extras().promoted.any();
    }

private:
    /// Which piece is dropped makes no difference to its own king.
    static SquareSet safe_for_a_drop(const Position& position, SquareSet empty) {
        const KingSafety safety(position);
        for (const Square square : empty& safety.origins_to_test()) {
            if (safety.forbids(Move(square, square))) empty -= square;
        }
        return empty;
    }
};

}  // namespace chess
