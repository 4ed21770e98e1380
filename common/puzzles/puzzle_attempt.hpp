#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/chess/game.hpp"
#include "common/puzzles/puzzle.hpp"

namespace chess {

/// One player's try at a puzzle. It begins with the opponent's first move made.
class PuzzleAttempt {
public:
    enum class Verdict : std::uint8_t {
        wrong,  ///< Nothing has moved, and they may try again.
        right,  ///< The opponent has answered.
        solved,
    };

    /// The error is a phrase that says why the puzzle cannot be played.
    static Result<PuzzleAttempt, std::string> of(const Puzzle& puzzle);

    /// From the puzzle's FEN to the moves made so far.
    const Game& game() const { return game_; }
    Color solver() const { return opposite(game_.position_at(0).turn()); }
    bool is_over() const { return is_over_; }

    /// Whether there has been no wrong move, no hint and no look at the solution.
    bool is_clean() const { return is_clean_; }

    /// Reads a move as `read_move` does. Any move that wins the game at once is right. An illegal one costs nothing.
    Result<Verdict, IllegalMove> play(std::string_view typed);

    /// The next move of the solution, of which the caller should show only the piece. The puzzle must not be over.
    Move hint();

    /// Plays the rest of the solution.
    void reveal();

private:
    PuzzleAttempt(const Position& start, std::vector<Move> line);

    Move next() const { return line_.at(game_.history().size()); }
    void advance();

    Game game_;
    std::vector<Move> line_;
    bool is_over_ = false;
    bool is_clean_ = true;
};

}  // namespace chess
