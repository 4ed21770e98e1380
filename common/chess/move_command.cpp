#include "common/chess/move_command.hpp"

namespace chess {

void MoveCommand::execute(Position& position) {
    before_ = position.state();
    captured_ = position.victim_of(move_);
    if (captured_ != nullptr) position.take(move_.victim());

    // The mover is lifted first and put down last, since it may swap squares with its partner.
    mover_ = move_.dropped() ? &position.mover_of(move_) : &position.take(move_.from());
    if (move_.is_castling()) position.put(move_.partner().to, position.take(move_.partner().from));
    const auto promotion = move_.promotion();
    position.put(move_.to(), promotion ? *position.piece_set().find(*promotion, mover_->color()) : *mover_);

    position.set_state(state_after());
    SideEffects effects(position, side_effects_);
    if (const auto dropped = move_.dropped()) effects.extras().pockets[mover_->color()].remove(*dropped);
    position.variant().after_move(*this, effects);
}

void MoveCommand::undo(Position& position) const {
    side_effects_.restore(position);
    position.take(move_.to());
    if (move_.is_castling()) position.put(move_.partner().from, position.take(move_.partner().to));
    if (!move_.dropped()) position.put(move_.from(), *mover_);
    if (captured_ != nullptr) position.put(move_.victim(), *captured_);
    position.set_state(before_);
}

PositionState MoveCommand::state_after() const {
    SquareSet rights = before_.castling_rights - move_.from() - move_.to();
    if (mover_->traits().royal) rights -= SquareSet::rank(home_rank(before_.turn));
    const bool irreversible = captured_ != nullptr || mover_->traits().infantry;
    return {.turn = opposite(before_.turn),
            .passed = move_.passed(),
            .reversible_plies = irreversible ? 0 : before_.reversible_plies + 1,
            .move_number = before_.move_number + (before_.turn == Color::black ? 1 : 0),
            .castling_rights = rights};
}

Position after(Position position, Move move) {
    MoveCommand(move).execute(position);
    return position;
}

}  // namespace chess
