#include "client/screens/review/review_view.hpp"

#include <cmath>

#include <fmt/format.h>

#include "client/screens/review/review_text.hpp"
#include "client/widgets/board_view.hpp"
#include "client/widgets/plot.hpp"
#include "common/base/text.hpp"

namespace chess::client {
namespace {

using pgn::Phrase;

struct PlacedWord {
    Span span;
    Point at;
    std::optional<Review::Id> move;
};

/// Sets a game's text in lines. A variation of the main line starts a line of its own, and is set in.
class Typesetter {
public:
    Typesetter(const Review& review, const Appearance& look, int width) : review_(review), look_(look), width_(width) {
        for (const Phrase& phrase : review.phrases()) add(phrase);
    }

    const std::vector<PlacedWord>& words() const { return words_; }
    int current_row() const { return current_row_; }
    int rows() const { return words_.empty() ? 0 : words_.back().at.y + 1; }

private:
    void add(const Phrase& phrase) {
        indent_ = std::min(phrase.depth, 1);
        switch (phrase.kind) {
            case Phrase::Kind::open:
                if (phrase.depth == 1) break_line();
                place({"(", faint});
                --next_.x;
                break;
            case Phrase::Kind::close:
                next_.x = std::max(next_.x - 1, 0);
                place({")", faint});
                if (phrase.depth == 1) break_line();
                break;
            case Phrase::Kind::comment:
                for (const std::string_view word : text::split(phrase.text)) {
                    for (std::string& part : wrap(std::string(word), width_ - 1)) place({std::move(part), faint});
                }
                break;
            case Phrase::Kind::move:
                place({phrase.text + marks_of(review_.tree()[phrase.node]), style_of(phrase)}, phrase.node);
                break;
        }
    }

    Style style_of(const Phrase& move) const {
        if (move.node == review_.current()) return look_.palette().highlight;
        return move.depth == 0 ? strong : Style{};
    }

    void place(Span span, std::optional<Review::Id> move = std::nullopt) {
        const int width = text::width(span.text);
        if (next_.x + width > width_) break_line();
        next_.x = std::max(next_.x, indent_);
        if (move == review_.current()) current_row_ = next_.y;
        words_.push_back({std::move(span), next_, move});
        next_.x += width + 1;
    }

    void break_line() {
        if (next_.x > 0) next_ = {0, next_.y + 1};
    }

    const Review& review_;
    const Appearance& look_;
    int width_;
    int indent_ = 0;
    int current_row_ = 0;
    Point next_;
    std::vector<PlacedWord> words_;
};

}  // namespace

void ReviewView::draw(Canvas& canvas, const Layout& layout) const {
    BoardScene scene = scene_of(review_.present_position(), review_, review_.last_move());
    if (!review_.shows_cursor() && !review_.hand()) scene.hide_cursor();
    for (const Move best : moves_of(review_.evaluation().value_or(Evaluation()), scene.position, 1))
        scene.premove = squares_of(best);
    add_hand(scene, review_);
    BoardView(scene, layout, look_).draw(canvas);
    draw_bar(canvas, {layout.right_edge() + 1, layout.board.y, 1, layout.board.height});
    if (const auto& panel = layout.panel)
        draw_panel(canvas, {panel->x + 1, panel->y, panel->width - 1, panel->height + 1});
    canvas.write(layout.footer.status, {{place_text(review_), strong}});
    if (const auto& bar = layout.player_bar) {
        const std::string comment = pgn::remarks_on(review_.tree(), review_.current());
        const std::string news = review_.is_analysing() ? analysis_lines(review_).front() : engine_text(review_);
        canvas.write(*bar, {{news.empty() && comment.empty() ? title_of(review_) : news + " " + comment, {}}});
        canvas.write(layout.footer.status, {clocks_.white, clocks_.black}, Align::right);
    }
}

void ReviewView::draw_panel(Canvas& canvas, Rect area) const {
    const int head = draw_head(canvas, area);
    const int foot = area.height >= 12 ? draw_analysis(canvas, area) : 0;
    draw_text(canvas, {area.x, area.y + head, area.width, area.height - head - foot});
}

void ReviewView::draw_bar(Canvas& canvas, Rect column) const {
    if (!review_.engine_is_on()) return;
    const double whites = winning_chances(review_.evaluation()) / 100;
    const Color bottom = review_.bottom();
    const auto halves =
        static_cast<int>(std::lround((bottom == Color::white ? whites : 1 - whites) * column.height * 2));
    const auto ink_of = [this](Color color) {
        return look_.colors() == ColorDepth::full ? Ink(color == Color::white ? 255 : 239)
                                                  : look_.palette().piece[color].background;
    };
    for (int row = 0; row < column.height; ++row) {
        const Color lower = 2 * row < halves ? bottom : opposite(bottom);
        const Color upper = 2 * row + 1 < halves ? bottom : opposite(bottom);
        const Point cell{column.x, column.bottom() - 1 - row};
        if (look_.colors() == ColorDepth::none || !look_.has_blocks()) {
            canvas.put(cell, lower == Color::white ? 'W' : 'b', lower == Color::white ? inverted : faint);
        } else {
            canvas.put(cell, U'▄', {.foreground = ink_of(lower), .background = ink_of(upper)});
        }
    }
}

int ReviewView::draw_head(Canvas& canvas, Rect area) const {
    const pgn::Tags& tags = review_.record().tags;
    int row = 0;
    for (const Color color : both_colors) {
        const Span fact{color == Color::white ? tags.value_or("Result", "*") : tags.value_or("Date", ""), faint};
        const Line detail{clocks_[color].text.empty() ? fact : clocks_[color]};
        const Rect line = area.row(row++);
        canvas.write(line, detail, Align::right);
        canvas.write({line.x, line.y, line.width - width_of(detail) - 1, 1},
                     {{tags.value_or(title_of(color), "?"), strong}});
    }
    if (const Variant& variant = review_.tree().start().variant(); variant != Variant::standard)
        canvas.write(area.row(row++), {{variant.title(), {}}});
    if (review_.engine_is_on()) {
        std::vector<std::string> lines = wrap(engine_text(review_), area.width);
        lines.resize(area.height >= 12 ? 2 : 1);
        canvas.fill(area.row(row), look_.either(U'─', '-'), faint);
        if (const auto evaluation = review_.evaluation(); evaluation && evaluation->depth > 0)
            canvas.write(area.row(row), {{fmt::format(" depth {} ", evaluation->depth), faint}}, Align::center);
        ++row;
        for (const std::string& line : lines) canvas.write(area.row(row++), {{line, {}}});
    }
    canvas.fill(area.row(row), look_.either(U'─', '-'), faint);
    return row + 1;
}

int ReviewView::draw_analysis(Canvas& canvas, Rect area) const {
    const auto& analysis = review_.analysis();
    if (!analysis) return 0;
    const std::vector<std::string> lines = analysis_lines(review_);
    const int plot_rows = std::clamp(area.height / 4 - 1, 2, 6);
    const int rows = plot_rows + 1 + static_cast<int>(lines.size());
    const Rect plot{area.x, area.bottom() - rows, area.width, plot_rows};

    Plot chances{.highest = 100,
                 .filled = true,
                 .style = {.foreground = look_.colors() == ColorDepth::full ? Ink(252) : Ink(),
                           .background = look_.colors() == ColorDepth::full ? Ink(238) : Ink()}};
    for (const Evaluation& evaluation : analysis->evaluations())
        chances.values.push_back(evaluation.advantage || chances.values.empty() ? winning_chances(evaluation)
                                                                                : chances.values.back());
    chances.draw(canvas, {plot.x, plot.y, plot.width * analysis->percent_done() / 100, plot.height}, look_);

    const Rect axis = plot.row(plot_rows);
    canvas.fill(axis, look_.either(U'─', '-'), faint);
    const std::size_t plies = std::max<std::size_t>(analysis->plies(), 1);
    canvas.put({axis.x + static_cast<int>(std::min(review_.main_line_ply(), plies) *
                                          static_cast<std::size_t>(axis.width - 1) / plies),
                axis.y},
               '^', strong);
    for (int row = 1; const std::string& line : lines) canvas.write(axis.row(row++), {{line, {}}});
    return rows;
}

void ReviewView::draw_text(Canvas& canvas, Rect area) const {
    const Typesetter setting(review_, look_, area.width);
    // The current move stands high, since its comment follows it.
    const int first = std::clamp(setting.current_row() - area.height / 4, 0, std::max(setting.rows() - area.height, 0));
    for (const PlacedWord& word : setting.words()) {
        if (word.at.y < first || word.at.y >= first + area.height) continue;
        const Rect cells{area.x + word.at.x, area.y + word.at.y - first,
                         std::min(width_of({word.span}), area.width - word.at.x), 1};
        canvas.write(cells, {word.span});
        if (word.move) canvas.add_target(cells, Ply{static_cast<int>(*word.move)});
    }
}

}  // namespace chess::client
