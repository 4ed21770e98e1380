#pragma once

#include "client/controller/mode.hpp"

namespace chess::client {

class BoardMode final : public Mode {
public:
    BoardMode(Context& context, Table& table) : Mode(context), table_(table) {}

    void on_action(Action action) override;
    void on_confirmed(Action action) override;
    void on_pointer(const Pointer& pointer) override;

private:
    void on_press(Square square);
    void on_release(const Square* square);

    /// Moves the cursor to the next piece that can move, or to the next target of the one in hand.
    void jump(int direction);
    void cancel();
    void look_at(int ply);
    void ask_to_leave(Action action);

    Table& table_;
};

}  // namespace chess::client
