#pragma once

#include "client/controller/mode.hpp"

namespace chess::client {

class BoardMode final : public Mode {
public:
    BoardMode(Context& context, Table& table) : Mode(context), table_(table) {}

    void on_action(Action action) override;
    void on_confirmed(Action action) override;

private:
    void ask_to_leave(Action action);

    Table& table_;
};

}  // namespace chess::client
