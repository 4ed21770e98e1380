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

    /// Moves the cursor to the next piece that can move or be dropped, or to the next target of the one in hand.
    void jump(int direction);

private:
    /// Asks for the promotion piece first, if one is needed.
    void on_move(const MoveRequest& request);

    /// Picks up the piece there, or puts the one in hand down there.
    void touch(const Origin& place);
    void touch_at_cursor();
    void pick_up(const Origin& origin);

    /// Leaves the cursor on the board, where the piece is to go. After the last kind, it lets go.
    void take_next_from_pocket();

    /// Nothing unless it is a square, or in the player's own pocket.
    std::optional<Origin> place_of(const Target& target);
    void on_press(const Origin& place);
    void on_release(const std::optional<Origin>& place);
    void tell_position(bool as_diagram);
};

}  // namespace chess::client
