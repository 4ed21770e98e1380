#pragma once

#include "common/chess/side_effects.hpp"

namespace chess {

/// A move that can be played and taken back exactly. It remembers what playing destroys.
class MoveCommand {
public:
    explicit MoveCommand(Move move) : move_(move) {}

    /// Unchecked: the move must be one that a piece of the side to move offers, or a drop from its pocket onto an
    /// empty square. `Game::play` is the checked way.
    void execute(Position& position);

    /// The position must be as `execute` left it.
    void undo(Position& position) const;

    Move move() const { return move_; }

    /// These two are known once the move has been played. `captured` is null if nothing was taken.
    const Piece& mover() const { return *mover_; }
    const Piece* captured() const { return captured_; }

    /// What the variant took off the board besides.
    std::span<const PlacedPiece> removed() const { return side_effects_.removed(); }

private:
    void advance(PositionState& state) const;

    Move move_;
    const Piece* mover_ = nullptr;
    const Piece* captured_ = nullptr;
    PositionState before_;
    SideEffects::Memento side_effects_;
};

/// A copy of the position with the move played, unchecked.
Position after(Position position, Move move);

}  // namespace chess
