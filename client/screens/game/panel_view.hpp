#pragma once

#include "client/core/context.hpp"
#include "client/screens/game/opening_trail.hpp"
#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// What goes beside the board: each player at their own end, and the moves between them.
class PanelView {
public:
    PanelView(const Context& context, const OpenGame& open, const OpeningTrail& openings, const Appearance& look)
        : context_(context), open_(open), openings_(openings), look_(look) {}

    void draw(Canvas& canvas, Rect area) const;

    /// Both players on one line, for when there is no room for the panel.
    void draw_bar(Canvas& canvas, Rect row) const;

private:
    /// The clock goes beside the name, unless it is drawn large elsewhere.
    void draw_player(Canvas& canvas, Rect row, Color color, bool with_clock = true) const;
    void draw_captures(Canvas& canvas, Rect row, Color color) const;

    /// What is to be said under the moves: the invitation, the result, and the alerts that the footer does not show.
    std::vector<Span> notes(int width) const;

    const Context& context_;
    const OpenGame& open_;
    const OpeningTrail& openings_;
    const Appearance& look_;
};

}  // namespace chess::client
