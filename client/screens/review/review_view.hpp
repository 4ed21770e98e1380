#pragma once

#include "client/screens/review/review.hpp"
#include "client/widgets/appearance.hpp"
#include "client/widgets/canvas.hpp"
#include "client/widgets/layout.hpp"

namespace chess::client {

/// A review's board, and what goes beside it.
class ReviewView {
public:
    /// The clocks are those of a game that is being followed, or empty.
    ReviewView(const Review& review, ByColor<Span> clocks, const Appearance& look)
        : review_(review), clocks_(std::move(clocks)), look_(look) {}

    /// The whole screen, but for the lines that every screen has.
    void draw(Canvas& canvas, const Layout& layout) const;

private:
    /// The title, the engine's line, the game's text and the results of a pass, from the top down.
    void draw_panel(Canvas& canvas, Rect area) const;

    /// Each side's share of it is its winning chances.
    void draw_bar(Canvas& canvas, Rect column) const;

    /// These two return the rows that they took.
    int draw_head(Canvas& canvas, Rect area) const;
    int draw_analysis(Canvas& canvas, Rect area) const;
    void draw_text(Canvas& canvas, Rect area) const;

    const Review& review_;
    ByColor<Span> clocks_;
    const Appearance& look_;
};

}  // namespace chess::client
