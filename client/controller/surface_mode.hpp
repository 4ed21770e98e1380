#pragma once

#include "client/controller/mode.hpp"

namespace chess::client {

/// A screen with a board. It turns the cursor and the mouse into move requests, whose meaning is the subclass's.
class SurfaceMode : public Mode {
public:
    void on_action(Action action) override;
    void on_pointer(const Pointer& pointer) override;

    /// Asks for the promotion piece first, if one is needed.
    void on_move(MoveRequest request) final;

protected:
    SurfaceMode(Context& context, Surface& surface) : Mode(context), surface_(surface) {}

    /// Returns false, having said why or done what was meant instead, if no piece can be picked up now.
    virtual bool may_touch() { return true; }
    virtual void on_touched_nothing(Square square, const Piece* piece);
    virtual void attempt(const MoveRequest& request) = 0;
    virtual void look_at(const Ply& move_in_list) = 0;

private:
    /// Picks up the piece on the square, or puts the one in hand down there.
    void touch(Square square);
    void pick_up(Square square);
    void on_press(Square square);
    void on_release(const Square* square);

    /// Moves the cursor to the next piece that can move, or to the next target of the one in hand.
    void jump(int direction);

    Surface& surface_;
};

}  // namespace chess::client
