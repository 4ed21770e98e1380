#pragma once

#include "client/model/study.hpp"
#include "client/view/canvas.hpp"
#include "client/view/look.hpp"

namespace chess::client {

/// What goes beside a study's board.
class StudyView {
public:
    StudyView(const Study& study, const Look& look) : study_(study), look_(look) {}

    /// The title, the engine's line, the game's text and the results of a pass, from the top down.
    void draw_panel(Canvas& canvas, Rect area) const;

    /// Each side's share of it is its winning chances.
    void draw_bar(Canvas& canvas, Rect column) const;

private:
    /// These two return the rows that they took.
    int draw_head(Canvas& canvas, Rect area) const;
    int draw_survey(Canvas& canvas, Rect area) const;
    void draw_text(Canvas& canvas, Rect area) const;

    const Study& study_;
    const Look& look_;
};

}  // namespace chess::client
