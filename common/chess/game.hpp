#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/chess/move_command.hpp"
#include "common/chess/move_request.hpp"
#include "common/chess/outcome.hpp"
#include "common/chess/player.hpp"

namespace chess {

/// A position with its history. It ends by itself by its variant's rule, on mate, stalemate, insufficient material, the
/// third occurrence of a position and, unless there are pockets, the hundredth reversible ply.
class Game {
public:
    /// The position must be one that `Variant::find_flaw` accepts.
    explicit Game(const Position& start);

    const Position& position() const { return position_; }
    const std::vector<MoveCommand>& history() const { return history_; }
    const std::optional<Outcome>& outcome() const { return outcome_; }
    int ply() const { return static_cast<int>(history_.size()); }
    Player player(Color color) const;

    /// The position after the first `ply` moves; 0 gives the start.
    Position position_at(int ply) const;

    /// How the game would end with this legal move, if it would.
    std::optional<Outcome> outcome_after(Move move) const;

    /// Plays the move if it is legal. Otherwise nothing changes.
    MoveResult play(const MoveRequest& request);

    /// The move must be legal. It also plays on past a draw by rule, for a game that has another referee.
    void play_unchecked(Move move);

    /// Takes room for a history of that length.
    void reserve(std::size_t plies);

    /// Takes back the last move, and with it any outcome. There must be one.
    void undo();

    /// These end a game for a reason that is not on the board. A game that is over stays as it is.
    /// Resigning against a side that cannot win is a draw.
    void resign(Color loser);
    void end(const Outcome& outcome);

private:
    /// Of a position that comes after those so far, itself included.
    std::ptrdiff_t occurrences_of(const Position& next, std::uint64_t print) const;
    Position position_;
    std::vector<MoveCommand> history_;
    std::vector<std::uint64_t> fingerprints_;  ///< Of each position so far, the start included.
    std::optional<Outcome> outcome_;
};

}  // namespace chess
