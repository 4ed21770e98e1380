#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/stack/board_screen.hpp"
#include "client/screens/review/analysis/review_analyst.hpp"
#include "client/screens/review/files/game_in_file.hpp"

namespace chess::client {

/// A game to step through, analyse and annotate. Opened over a game that is still being played, it follows that.
class ReviewScreen final : public BoardScreen {
public:
    static void add_commands(CommandTable& commands);

    /// Returns null, and tells the player, if too many are open.
    static ReviewScreen* open(Context& context, pgn::Record record, const OpenGame* source = nullptr);

    const Review& review() const { return review_; }
    Review& review() { return review_; }
    const ReviewAnalyst& analyst() const { return analyst_; }
    void set_origin(std::shared_ptr<GameInFile> origin) { origin_ = std::move(origin); }
    bool is_following() const { return source_ && !has_ended_; }

    /// With the name of its opening.
    pgn::Record record_to_share() const;

    void toggle_engine();
    void toggle_analysis();

    Frame draw(Canvas& canvas, const Appearance& look) const override;
    KeyHints hints() const override;
    std::vector<std::string> describe() const override;
    void on_typed(const std::string& line) override;
    void on_event(const proto::Notice& event) override;
    void on_link(LinkChange change) override { analyst_.on_link(change); }
    std::optional<EngineQuery> query() const override { return review_.query(); }
    void on_evaluation(const Evaluation& evaluation, bool is_final) override {
        analyst_.on_evaluation(evaluation, is_final);
    }
    void on_engine_failure() override { review_.set_engine(false); }
    bool is_busy() const override { return analyst_.servers_percent().has_value(); }
    bool has_unsaved_work() const override;
    std::string question_before(Leaving leaving) const override;
    Position shown_position() const override { return review_.present_position(); }

private:
    ReviewScreen(Context& context, pgn::Record record, const OpenGame* source);

    InteractiveBoard& board() override { return review_; }
    bool arrows_step() const override { return !review_.shows_cursor() && !review_.hand(); }
    void step(int direction) override { review_.step(direction); }
    void go_to_end(int direction) override { review_.go_to(direction < 0 ? pgn::MoveTree::root : review_.end()); }
    void look_at(const Ply& move_in_list) override;
    void cancel() override;
    void attempt(const MoveRequest& request) override;

    void make(const MoveResult& move);
    void follow(const KnownGame& game);

    /// Returns whether it is on.
    bool start_engine();

    /// Without a number it shows one more, and after the most one again.
    void show_lines(const std::string& number);
    void save(const std::string& file);
    void save_back();

    /// The game that this was opened from, if that is still open.
    const KnownGame* source() const;

    Review review_;
    std::optional<proto::GameCode> source_;
    bool has_ended_ = false;  ///< That game.
    ReviewAnalyst analyst_;
    std::shared_ptr<GameInFile> origin_;  ///< Null unless it came from a file.
    LifeSign life_;
};

}  // namespace chess::client
