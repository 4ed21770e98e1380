#pragma once

#include <vector>

#include "common/chess/game.hpp"
#include "common/pgn/move_tree.hpp"

namespace chess {

/// A position with the moves that led to it, as far back as a repetition can reach. An engine needs those to see one.
/// Unlike a `Game`, it is never over, since a line in a file may go on past a draw.
class PlayedLine {
public:
    static constexpr std::size_t most_moves = 200;

    /// With pockets any position may come again. This stops short of the fifty moves, which engines count even there.
    static constexpr std::size_t most_moves_with_pockets = 60;

    explicit PlayedLine(const Position& start) : start_(start), position_(start) {}
    PlayedLine(const Game& game);  // NOLINT(google-explicit-constructor): every game is one.

    /// The step must be legal.
    void play(pgn::Step step);

    const Position& start() const { return start_; }
    const std::vector<Move>& moves() const { return moves_; }
    const Position& position() const { return position_; }

    friend bool operator==(const PlayedLine&, const PlayedLine&) = default;

private:
    Position start_;
    std::vector<Move> moves_;
    Position position_;
};

}  // namespace chess
