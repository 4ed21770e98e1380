#pragma once

#include "client/controller/surface_mode.hpp"

namespace chess::client {

/// At a game.
class BoardMode final : public SurfaceMode {
public:
    BoardMode(Context& context, Table& table) : SurfaceMode(context, table), table_(table) {}

    void on_action(Action action) override;
    void on_confirmed(Action action) override;
    void on_typed(const std::string& move) override;

private:
    bool may_touch() override;
    void on_touched_nothing(Square square, const Piece* piece) override;
    void attempt(const MoveRequest& request) override;
    void look_at(const Ply& move_in_list) override;

    void cancel();
    void ask_to_leave(Action action);

    /// Returns false, and tells the player, if it would be help in a game against someone online.
    bool may_use_engine();
    void ask_for_advice();
    void ask_to_study(Action action);

    Table& table_;
};

}  // namespace chess::client
