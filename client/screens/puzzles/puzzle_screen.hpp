#pragma once

#include "client/core/stack/board_screen.hpp"
#include "client/screens/puzzles/puzzle_board.hpp"

namespace chess::client {

/// One puzzle after another, all of the kind that was asked for. The server holds the solution, and judges each move.
class PuzzleScreen final : public BoardScreen {
public:
    /// The player's own move stays on the board for this long before the answer to it shows.
    static constexpr Millis answer_delay{400};

    static void add_commands(CommandTable& commands);

    /// Asks for a puzzle, and shows it in place of any other when it comes.
    static void open(Context& context, const proto::NextPuzzle& wish);

    PuzzleScreen(Context& context, proto::NextPuzzle wish, PuzzleBoard board, proto::ShownRating rating);

    Frame draw(Canvas& canvas, const Appearance& look) const override;
    KeyHints hints() const override;
    std::vector<std::string> take_news() override { return std::exchange(news_, {}); }
    std::optional<Instant> next_tick() const override { return answer_due_; }
    void on_tick() override;
    void on_typed(const std::string& line) override;
    void on_link(LinkChange change) override;
    Position shown_position() const override { return board_.shown_position(); }

private:
    InteractiveBoard& board() override { return board_; }
    bool arrows_step() const override { return is_over(); }
    void step(int direction) override { show(board_.shown_ply() + direction); }
    void go_to_end(int direction) override { show(direction < 0 ? 0 : board_.line().ply()); }
    void look_at(const Ply& move_in_list) override;
    void cancel() override;
    bool may_touch() override;
    void attempt(const MoveRequest& request) override;

    bool is_over() const { return board_.puzzle().is_over; }
    void show(int ply);
    void submit(const MoveResult& move);
    void ask_for_help(bool solution);
    void next() { open(context(), wish_); }

    /// Brings the board up to the reply. Returns false, and tells the player, if it cannot.
    bool follow(const proto::PuzzleReply& reply);
    void on_judged(const proto::PuzzleReply& reply, const std::string& san);
    void on_helped(const proto::PuzzleReply& reply);

    /// For text mode: the moves from that ply on, and how things then stand.
    void narrate_from(int ply);
    void narrate(std::string line);

    proto::NextPuzzle wish_;
    PuzzleBoard board_;
    proto::ShownRating rating_before_;
    proto::ShownRating rating_;
    std::optional<Instant> answer_due_;
    std::vector<std::string> news_;
    LifeSign life_;
};

}  // namespace chess::client
