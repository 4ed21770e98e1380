#include "common/chess/move_command.hpp"

namespace chess {

void MoveCommand::execute(Position& position) {
    before_ = position.state();
    captured_ = position.victim_of(move_);
    if (captured_ != nullptr) position.take(move_.victim());

    if (move_.only_shifts()) {
        mover_ = &position.shift(move_.from(), move_.to());
    } else {
        // The mover is lifted first and put down last, since it may swap squares with its partner.
        mover_ = move_.dropped() ? &position.mover_of(move_) : &position.take(move_.from());
        if (move_.is_castling()) position.shift(move_.partner().from, move_.partner().to);
        const auto promotion = move_.promotion();
        position.put(move_.to(), promotion ? *position.piece_set().find(*promotion, mover_->color()) : *mover_);
    }

    advance(position.state());
    SideEffects effects(position, side_effects_);
    if (const auto dropped = move_.dropped()) effects.extras().pockets[mover_->color()].remove(*dropped);
    position.variant().after_move(*this, effects);
}

void MoveCommand::undo(Position& position) const {
    side_effects_.restore(position);
    if (move_.only_shifts()) {
        position.shift(move_.to(), move_.from());
    } else {
        position.take(move_.to());
        if (move_.is_castling()) position.shift(move_.partner().to, move_.partner().from);
        if (!move_.dropped()) position.put(move_.from(), *mover_);
    }
    if (captured_ != nullptr) position.put(move_.victim(), *captured_);
    position.set_state(before_);
}

inline void MoveCommand::advance(PositionState& state) const {
    state.castling_rights -= SquareSet(move_.from()) | move_.to();
    if (mover_->traits().royal) state.castling_rights -= SquareSet::rank(home_rank(state.turn));
    const bool irreversible = captured_ != nullptr || mover_->traits().infantry;
    state.reversible_plies = irreversible ? 0 : state.reversible_plies + 1;
    if (state.turn == Color::black) ++state.move_number;
    state.passed = move_.passed();
    state.turn = opposite(state.turn);
}

Position after(Position position, Move move) {
    MoveCommand(move).execute(position);
    return position;
}

}  // namespace chess
