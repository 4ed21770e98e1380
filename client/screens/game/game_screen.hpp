#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/stack/board_screen.hpp"
#include "client/screens/game/game_follower.hpp"
#include "client/screens/game/game_narrator.hpp"
#include "client/screens/game/opening_trail.hpp"

namespace chess::client {

/// A game on a server: one's own, or one being watched, in progress or over.
class GameScreen final : public BoardScreen {
public:
    GameScreen(Context& context, OpenGame open) : BoardScreen(context), open_(std::move(open)) {}

    Frame draw(Canvas& canvas, const Appearance& look) const override;
    KeyHints hints() const override;
    std::vector<std::string> describe() const override { return {narrator_.introduction()}; }
    std::vector<Alert> alerts() const override;
    std::string reminder() const override;
    std::optional<Instant> next_tick() const override;
    std::vector<std::string> take_news() override;

    void on_typed(const std::string& line) override { moves_.type(line); }
    void on_event(const proto::Notice& event) override;
    void on_link(LinkChange change) override;
    void on_shown(bool shown) override { follower_.set_shown(shown); }
    void on_closed() override { follower_.on_closed(); }

    void ask_for_advice();
    std::optional<EngineQuery> query() const override;
    void on_evaluation(const Evaluation& evaluation, bool is_final) override;
    void on_engine_failure() override { open_.set_advice({}); }

    std::string question_before(Leaving leaving) const override;
    const OpenGame* open_game() const override { return &open_; }
    std::optional<proto::GameCode> chosen_game() const override { return open_.code(); }
    bool is_busy() const override { return open_.pending() || open_.premove(); }
    Position shown_position() const override { return open_.shown_position(); }

private:
    InteractiveBoard& board() override { return open_; }
    bool arrows_step() const override { return open_.game().is_finished(); }
    void step(int direction) override { look_at({open_.shown_ply() + direction}); }
    void go_to_end(int direction) override;
    void look_at(const Ply& move_in_list) override;
    void cancel() override;
    bool may_touch() override;
    void on_touched_nothing(Square square, const Piece* piece) override;
    void attempt(const MoveRequest& request) override { moves_.attempt(request); }

    void draw_status(Canvas& canvas, const Layout& layout) const;
    bool has_link() const;

    OpenGame open_;
    MoveSender moves_{context(), open_};
    GameFollower follower_{context(), open_, moves_};
    OpeningTrail openings_{context(), open_.game()};
    GameNarrator narrator_{context(), open_, openings_};
    bool has_offered_analysis_ = false;
};

}  // namespace chess::client
