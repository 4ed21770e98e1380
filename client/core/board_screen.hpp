#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// A screen with a board. It turns the cursor and the mouse into move requests, whose meaning is the subclass's.
class BoardScreen : public Screen {
public:
    static void add_commands(CommandTable& commands);

    void on_pointer(const Pointer& pointer) final;

    /// Which is the past while the player looks back.
    virtual Position shown_position() const = 0;

protected:
    using Screen::Screen;

    virtual InteractiveBoard& board() = 0;

    /// While there is nothing to point at, Left and Right step through the game.
    virtual bool arrows_step() const = 0;

    /// The direction is 1 or -1.
    virtual void step(int direction) = 0;
    virtual void go_to_end(int direction) = 0;
    virtual void look_at(const Ply& move_in_list) = 0;
    virtual void cancel() = 0;

    /// Returns false, having said why or done what was meant instead, if no piece can be picked up now.
    virtual bool may_touch() { return true; }
    virtual void on_touched_nothing(Square square, const Piece* piece);
    virtual void attempt(const MoveRequest& request) = 0;

    /// Moves the cursor to the next piece that can move, or to the next target of the one in hand.
    void jump(int direction);

private:
    /// Asks for the promotion piece first, if one is needed.
    void on_move(const MoveRequest& request);

    /// Picks up the piece on the square, or puts the one in hand down there.
    void touch(Square square);
    void pick_up(Square square);
    void on_press(Square square);
    void on_release(const Square* square);
    void tell_position(bool as_diagram);
};

}  // namespace chess::client
