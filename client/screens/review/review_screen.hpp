#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/board_screen.hpp"
#include "client/screens/review/game_in_file.hpp"
#include "client/screens/review/review.hpp"

namespace chess::client {

/// Adds review and analysis, of a game on a server or in a file.
void add_review(Features& features);

/// A game to step through, try moves in and analyse. Opened over a game that is still being played, it follows that.
class ReviewScreen final : public BoardScreen {
public:
    static void add_commands(CommandTable& commands);

    /// Returns null, and tells the player, if too many are open.
    static ReviewScreen* open(Context& context, pgn::Record record, const OpenGame* source = nullptr);

    const Review& review() const { return review_; }
    void set_origin(std::shared_ptr<GameInFile> origin) { origin_ = std::move(origin); }
    void toggle_engine();
    void toggle_analysis();

    Frame draw(Canvas& canvas, const Appearance& look) const override;
    KeyHints hints() const override;
    std::vector<std::string> describe() const override;
    void on_typed(const std::string& line) override;
    void on_event(const proto::Notice& event) override;
    std::optional<EngineQuery> query() const override { return review_.query(); }
    void on_evaluation(const Evaluation& evaluation, bool is_final) override { review_.take(evaluation, is_final); }
    void on_engine_failure() override { review_.set_engine(false); }
    bool has_unsaved_work() const override;
    std::string question_before(Leaving leaving) const override;
    Position shown_position() const override { return review_.present_position(); }

private:
    ReviewScreen(Context& context, pgn::Record record, const OpenGame* source);

    InteractiveBoard& board() override { return review_; }
    bool arrows_step() const override { return !review_.shows_cursor() && !review_.hand(); }
    void step(int direction) override { review_.step(direction); }
    void go_to_end(int direction) override { review_.go_to(direction < 0 ? pgn::MoveTree::root : review_.end()); }
    void look_at(const Ply& move_in_list) override { review_.go_to(static_cast<Review::Id>(move_in_list.count)); }
    void cancel() override;
    void attempt(const MoveRequest& request) override;

    void make(const MoveResult& move);
    void save(const std::string& file);

    /// The game that this was opened from, if that is still open.
    const KnownGame* source() const;

    Review review_;
    std::optional<proto::GameCode> source_;
    std::shared_ptr<GameInFile> origin_;  ///< Null for a game on a server.
    LifeSign life_;
};

}  // namespace chess::client
