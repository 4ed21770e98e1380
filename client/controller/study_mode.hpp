#pragma once

#include "client/controller/surface_mode.hpp"

namespace chess::client {

class StudyMode final : public SurfaceMode {
public:
    StudyMode(Context& context, Study& study) : SurfaceMode(context, study), study_(study) {}

    void on_action(Action action) override;
    void on_typed(const std::string& move) override;
    void on_confirmed(Action action) override;

private:
    void attempt(const MoveRequest& request) override;
    void look_at(const Ply& move_in_list) override { study_.go_to(static_cast<Study::Id>(move_in_list.count)); }

    /// Returns false if the action is not one of getting about in the game.
    bool navigate(Action action);
    void make(const MoveResult& move);
    void cancel();

    Study& study_;
};

/// Opens the game on the board, from its PGN, at the position that is shown, and then does what the key asked for.
void study_table(Context& context, const std::string& pgn, Action action);

}  // namespace chess::client
