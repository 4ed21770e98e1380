#pragma once

#include "client/model/games/interactive_board.hpp"
#include "common/chess/game.hpp"
#include "proto/puzzles/requests.hpp"

namespace chess::client {

/// A puzzle as the server last told it, and where the player is looking in it.
class PuzzleBoard final : public InteractiveBoard {
public:
    /// It faces the solver. The error is a sentence.
    static Result<PuzzleBoard, std::string> of(const proto::PuzzleView& puzzle);

    /// Takes the same puzzle at a later point, and looks at its present. False, and unchanged, if it cannot be read.
    bool follow(const proto::PuzzleView& puzzle);

    const proto::PuzzleView& puzzle() const { return puzzle_; }
    const Game& line() const { return line_; }

    int shown_ply() const { return shown_ply_; }
    bool shows_present() const { return shown_ply_ == line_.ply(); }
    Position shown_position() const { return line_.position_at(shown_ply_); }
    std::optional<MoveCommand> shown_move() const;

    /// Stops at either end, and lets go of any piece.
    void look_at(int ply);

    /// The piece to move, until it has moved.
    const std::optional<Square>& hint() const { return hint_; }
    void set_hint(Square square) { hint_ = square; }

    Position present_position() const override { return line_.position(); }
    std::optional<Color> own_color() const override { return puzzle_.color; }
    std::vector<Move> moves_from(const Origin& origin) const override;

private:
    PuzzleBoard(proto::PuzzleView puzzle, Game line);

    proto::PuzzleView puzzle_;
    Game line_;
    int shown_ply_;
    std::optional<Square> hint_;
};

}  // namespace chess::client
