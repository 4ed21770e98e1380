#pragma once

#include "client/model/interactive_board.hpp"
#include "common/engine/search/game_analysis.hpp"
#include "common/pgn/phrases.hpp"
#include "common/pgn/record.hpp"

namespace chess::client {

/// A game to step through and try moves in, with what an engine makes of it.
class Review final : public InteractiveBoard {
public:
    using Id = pgn::MoveTree::Id;

    Review(pgn::Record record, Color bottom);

    const pgn::Record& record() const { return record_; }
    const pgn::MoveTree& tree() const { return record_.moves; }
    const std::vector<pgn::Phrase>& phrases() const { return phrases_; }

    Position present_position() const override { return line_.position(); }
    std::optional<Color> own_color() const override { return line_.position().turn(); }
    std::vector<Move> moves_from(const Origin& origin) const override {
        return legal_moves_from(line_.position(), origin);
    }

    Id current() const { return current_; }
    void go_to(Id id);

    /// The one that led to the position. Nothing at the start, or after a null move.
    const std::optional<MoveCommand>& last_move() const { return last_move_; }

    /// The direction is 1 or -1. Each returns false if there is nowhere to go.
    bool step(int direction);
    bool go_to_alternative(int direction);
    bool go_to_mistake(int direction);

    /// Follows the move if the game has it, and otherwise starts a variation. One that goes on from the game's end
    /// starts by repeating the last move, so that the game stays as it was played.
    void play(Move move);

    /// Makes the main line that of a game which is still being played. Whoever was at its end moves along.
    void follow(const Game& game, const std::string& result);

    /// The last move of the game.
    Id end() const { return followed_end_.value_or(tree().end_of_line(pgn::MoveTree::root)); }

    /// The last ply of the main line on the way to the position.
    std::size_t main_line_ply() const;

    /// While the cursor is hidden, the arrows step through the game.
    bool shows_cursor() const { return shows_cursor_; }
    void show_cursor(bool shown) { shows_cursor_ = shown; }

    bool engine_is_on() const { return engine_is_on_; }
    void set_engine(bool on);
    bool is_analysing() const { return is_analysing_; }

    /// A pass that was stopped goes on from where it was.
    void set_analysing(bool on);
    const std::optional<GameAnalysis>& analysis() const { return analysis_; }

    bool has_unsaved_analysis() const { return has_unsaved_analysis_; }
    bool has_unsaved_moves() const { return has_unsaved_moves_; }
    void on_saved() { has_unsaved_analysis_ = has_unsaved_moves_ = false; }

    std::optional<EngineQuery> query() const;
    void take(const Evaluation& evaluation, bool is_final);

    /// Of the position on the board, if the engine is on and has got to it.
    std::optional<Evaluation> evaluation() const;

private:
    void rewrite();

    pgn::Record record_;
    std::vector<pgn::Phrase> phrases_;
    Id current_ = pgn::MoveTree::root;
    std::optional<Id> followed_end_;
    PlayedLine line_{record_.moves.start()};
    std::optional<MoveCommand> last_move_;
    std::string name_;  ///< For an engine, to tell this game from the last.
    std::optional<Evaluation> live_;
    std::optional<GameAnalysis> analysis_;
    bool live_is_final_ = false;
    bool shows_cursor_ = false;
    bool engine_is_on_ = false;
    bool is_analysing_ = false;
    bool has_unsaved_analysis_ = false;
    bool has_unsaved_moves_ = false;
};

}  // namespace chess::client
