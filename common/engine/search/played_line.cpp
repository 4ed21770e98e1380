#include "common/engine/search/played_line.hpp"

namespace chess {

PlayedLine::PlayedLine(const Game& game) : PlayedLine(game.position_at(0)) {
    for (const MoveCommand& played : game.history()) play(played.move());
}

void PlayedLine::play(pgn::Step step) {
    pgn::play(position_, step);
    const bool has_pockets = position_.variant().traits().pockets;
    // Engines do not agree on a null move. Without pockets, nothing before a capture or a pawn's move can come again.
    if (!step || (!has_pockets && position_.state().reversible_plies == 0)) {
        *this = PlayedLine(position_);
        return;
    }
    moves_.push_back(*step);
    if (moves_.size() <= (has_pockets ? most_moves_with_pockets : most_moves)) return;
    pgn::play(start_, moves_.front());
    moves_.erase(moves_.begin());
}

}  // namespace chess
