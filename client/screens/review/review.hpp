#pragma once

#include <map>

#include "client/model/games/interactive_board.hpp"
#include "client/screens/review/analysis/line_analysis.hpp"
#include "client/screens/review/analysis/live_engine.hpp"
#include "client/screens/review/editing/edited_record.hpp"
#include "common/pgn/phrases.hpp"

namespace chess::client {

/// A place in a game that is being studied. It keeps the place, the text and the analysis true to the record, however
/// that changes.
class Review final : public InteractiveBoard {
public:
    using Id = pgn::MoveTree::Id;

    /// A move of the main line that is marked ?!, ? or ??.
    struct Mistake {
        Id id;
        std::size_t ply;  ///< The moves before it.
        Color by;
        pgn::Nag mark;
    };

    Review(pgn::Record record, Color bottom);

    const pgn::Record& record() const { return edits_.record(); }
    const pgn::MoveTree& tree() const { return record().moves; }
    const std::vector<pgn::Phrase>& phrases() const { return phrases_; }

    /// For an engine, to tell this game from the last.
    const std::string& name() const { return name_; }

    // The place.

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

    /// The last move of the game.
    Id end() const;

    /// The last ply of the main line on the way to the position.
    std::size_t main_line_ply() const;

    /// While the cursor is hidden, the arrows step through the game.
    bool shows_cursor() const { return shows_cursor_; }
    void show_cursor(bool shown) { shows_cursor_ = shown; }

    // The record.

    /// Follows the move if the game has it, and otherwise starts a variation. One that goes on from the game's end
    /// starts by repeating the last move, so that the game stays as it was played, unless it came without moves.
    void play(Move move);

    /// An annotator's change, which must leave the current move in the game. The second is undone with the edit before.
    void edit(const EditedRecord::Change& change);
    void extend_edit(const EditedRecord::Change& change);

    /// With all that follows it. The place is then the move before.
    void remove_current();
    bool undo();

    /// Makes the main line that of a game on a server. Whoever was at its end moves along.
    void follow(const Game& game, const std::string& result);

    /// Whether there is such a game, and the main line still has its moves.
    bool is_as_played() const { return played_ && main_line_starts_with(tree(), *played_); }

    const EditedRecord& edits() const { return edits_; }
    bool has_unsaved_analysis() const { return has_unsaved_pass_ || edits_.has_unsaved(EditedRecord::Work::analysis); }
    void on_saved(EditedRecord::Version version);

    // The analysis.

    const LiveEngine& engine() const { return engine_; }
    void set_engine(bool on);
    void set_engine_lines(int lines);
    bool is_analysing() const { return is_analysing_; }

    /// By this machine's engine. A pass that was stopped goes on from where it was.
    void set_analysing(bool on);
    void take_report(const proto::GameReport& report);
    const std::optional<LineAnalysis>& analysis() const { return analysis_; }

    std::optional<EngineQuery> query() const;
    void take(const Evaluation& evaluation, bool is_final);

    /// Of the position on the board: the engine's while that is on, or else what the analysis has.
    std::optional<Evaluation> evaluation() const;

    /// By the move that each is.
    const std::map<Id, Mistake>& mistakes() const { return mistakes_; }

    /// In the order of the game. Without a side, those of both.
    std::vector<Mistake> mistakes_of(std::optional<Color> side) const;

private:
    void on_record_changed();
    void find_mistakes();

    EditedRecord edits_;
    std::string name_;
    bool came_without_moves_;
    std::optional<std::vector<pgn::Step>> played_;
    std::vector<pgn::Phrase> phrases_;
    std::map<Id, Mistake> mistakes_;

    Id current_ = pgn::MoveTree::root;
    PlayedLine line_{tree().start()};
    std::optional<MoveCommand> last_move_;
    bool shows_cursor_ = false;

    LiveEngine engine_;
    std::optional<LineAnalysis> analysis_;
    bool is_analysing_ = false;
    bool has_unsaved_pass_ = false;  ///< One that is not complete, and so is not in the record.
};

}  // namespace chess::client
