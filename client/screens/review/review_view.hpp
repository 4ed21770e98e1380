#pragma once

#include "client/screens/review/review.hpp"
#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"
#include "client/widgets/layout.hpp"

namespace chess::client {

/// A review's board, and what goes beside it.
class ReviewView {
public:
    /// What a review does not know by itself.
    struct News {
        ByColor<Span> clocks;  ///< Of a game that is being followed, or empty.
        std::string opening;
        std::optional<int> servers_percent;  ///< While its report is awaited.
    };

    ReviewView(const Review& review, News news, const Appearance& look)
        : review_(review), news_(std::move(news)), look_(look) {}

    /// The whole screen, but for the lines that every screen has.
    void draw(Canvas& canvas, const Layout& layout) const;

private:
    void draw_status(Canvas& canvas, const Layout& layout) const;

    /// In place of the panel, where there is no room for one.
    void draw_summary(Canvas& canvas, Rect row) const;

    /// The players, the occasion, the engine's lines, the game's text and the analysis, from the top down.
    void draw_panel(Canvas& canvas, Rect area) const;

    /// Each side's share of it is its winning chances.
    void draw_bar(Canvas& canvas, Rect column) const;

    /// Returns the rows that it took.
    int draw_players(Canvas& canvas, Rect area) const;
    void draw_engine(Canvas& canvas, Rect area, const std::vector<std::string>& rows) const;

    /// The axis and the lines go under the plot.
    void draw_analysis(Canvas& canvas, Rect plot, const std::vector<std::string>& lines) const;
    void draw_graph(Canvas& canvas, Rect plot, const GameAnalysis& analysis) const;
    void draw_rule(Canvas& canvas, Rect row) const;

    std::vector<std::string> engine_rows(Rect panel) const;
    std::vector<std::string> progress_lines() const;
    bool is_waiting() const { return news_.servers_percent.has_value(); }

    const Review& review_;
    News news_;
    const Appearance& look_;
};

}  // namespace chess::client
