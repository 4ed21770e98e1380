#include "common/chess/position.hpp"

namespace chess {

Position::Position(const Variant& variant, const PieceSet& pieces)
    : pieces_(&pieces),
      variant_(variant.weak_from_this().lock(), &variant),
      extras_{.checks_needed = {variant.traits().checks_to_win, variant.traits().checks_to_win}} {}

std::ostream& operator<<(std::ostream& out, const Position& position) {
    const PositionState& state = position.state();
    out << position.board() << state.turn << " to make move " << state.move_number << ", castling with "
        << state.castling_rights << ", " << state.reversible_plies << " reversible plies";
    if (state.passed) out << ", passed " << *state.passed;
    return out;
}

}  // namespace chess
