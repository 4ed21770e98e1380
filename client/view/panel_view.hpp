#pragma once

#include "client/model/model.hpp"
#include "client/view/canvas.hpp"
#include "client/view/look.hpp"

namespace chess::client {

/// What goes beside the board: each player at their own end, and the moves between them.
class PanelView {
public:
    PanelView(const Model& model, const Table& table, const Look& look, Instant now)
        : model_(model), table_(table), look_(look), now_(now) {}

    void draw(Canvas& canvas, Rect area) const;

    /// Both players on one line, for when there is no room for the panel.
    void draw_bar(Canvas& canvas, Rect row) const;

private:
    void draw_player(Canvas& canvas, Rect row, Color color) const;
    Line clock_of(Color color) const;
    void draw_captures(Canvas& canvas, Rect row, Color color) const;

    /// What is to be said under the moves: the invitation, the result, and the alerts that the footer does not show.
    std::vector<Span> notes(int width) const;

    const Model& model_;
    const Table& table_;
    const Look& look_;
    Instant now_;
};

}  // namespace chess::client
