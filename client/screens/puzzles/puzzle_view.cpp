#include "client/screens/puzzles/puzzle_view.hpp"

#include "client/screens/puzzles/puzzle_text.hpp"
#include "client/widgets/game/board_view.hpp"
#include "common/base/text.hpp"
#include "common/notation/san.hpp"

namespace chess::client {
namespace {

/// Fills a panel from the top down, and leaves out what does not fit.
class PuzzlePanel {
public:
    PuzzlePanel(Canvas& canvas, Rect area, const Appearance& look) : canvas_(canvas), area_(area), look_(look) {}

    void add_text(const std::string& words, const Style& style = {}) {
        for (const std::string& line : wrap(words, area_.width)) {
            if (has_room()) canvas_.write(area_.row(row_++), {{line, style}});
        }
    }

    void add_rule() {
        if (has_room()) canvas_.fill(area_.row(row_++), look_.either(U'─', '-'), faint);
    }

    /// Each can be clicked.
    void add_moves(const PuzzleBoard& board) {
        int column = 0;
        for (int ply = 1; const std::string& san : san_moves(board.line())) {
            const Position before = board.line().position_at(ply - 1);
            const std::string word = ply == 1 || before.turn() == Color::white ? numbered(before, san) : san;
            const int width = text::width(word);
            if (column > 0 && column + width > area_.width) {
                column = 0;
                ++row_;
            }
            if (!has_room()) return;
            const Rect cells{area_.x + column, area_.y + row_, width, 1};
            canvas_.write(cells, {{word, ply == board.shown_ply() ? look_.palette().highlight : Style{}}});
            canvas_.add_target(cells, Ply{ply++});
            column += width + 1;
        }
        ++row_;
    }

private:
    bool has_room() const { return row_ < area_.height; }

    Canvas& canvas_;
    Rect area_;
    const Appearance& look_;
    int row_ = 0;
};

BoardScene puzzle_scene(const PuzzleBoard& board) {
    BoardScene scene = scene_of(board.shown_position(), board, board.shown_move());
    if (board.puzzle().is_over) scene.hide_cursor();
    if (const auto& hint = board.hint(); hint && board.shows_present()) scene.premove = *hint;
    add_hand(scene, board);
    return scene;
}

}  // namespace

void draw_puzzle(Canvas& canvas, const Layout& layout, const Appearance& look, const PuzzleBoard& board,
                 const std::string& rating) {
    const proto::PuzzleView& puzzle = board.puzzle();
    const BoardScene scene = puzzle_scene(board);
    BoardView(scene, layout, look).draw(canvas);
    canvas.write(layout.footer.status, {{task_text(board), strong}});
    if (layout.player_bar) canvas.write(*layout.player_bar, {{puzzle.is_over ? rating : origin_text(puzzle), {}}});
    if (!layout.panel) return;

    PuzzlePanel panel(canvas, *layout.panel, look);
    panel.add_text(origin_text(puzzle), strong);
    if (const Variant& variant = scene.position.variant(); variant != Variant::standard)
        panel.add_text(variant.title());
    panel.add_text(rating);
    panel.add_rule();
    panel.add_moves(board);
    if (!puzzle.is_over) return;
    panel.add_rule();
    for (const std::string& fact : puzzle_facts(puzzle)) panel.add_text(fact);
}

}  // namespace chess::client
