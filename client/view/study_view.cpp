#include "client/view/study_view.hpp"

#include <cmath>

#include <fmt/format.h>

#include "client/model/study_text.hpp"
#include "client/view/plot.hpp"
#include "common/base/text.hpp"

namespace chess::client {
namespace {

using pgn::Phrase;

struct PlacedWord {
    Span span;
    Point at;
    std::optional<Study::Id> move;
};

/// Sets a game's text in lines. A variation of the main line starts a line of its own, and is set in.
class Typesetter {
public:
    Typesetter(const Study& study, const Look& look, int width) : study_(study), look_(look), width_(width) {
        for (const Phrase& phrase : study.phrases()) add(phrase);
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
                place({phrase.text + marks_of(study_.tree()[phrase.node]), style_of(phrase)}, phrase.node);
                break;
        }
    }

    Style style_of(const Phrase& move) const {
        if (move.node == study_.current()) return look_.palette().highlight;
        return move.depth == 0 ? strong : Style{};
    }

    void place(Span span, std::optional<Study::Id> move = std::nullopt) {
        const int width = text::width(span.text);
        if (next_.x + width > width_) break_line();
        next_.x = std::max(next_.x, indent_);
        if (move == study_.current()) current_row_ = next_.y;
        words_.push_back({std::move(span), next_, move});
        next_.x += width + 1;
    }

    void break_line() {
        if (next_.x > 0) next_ = {0, next_.y + 1};
    }

    const Study& study_;
    const Look& look_;
    int width_;
    int indent_ = 0;
    int current_row_ = 0;
    Point next_;
    std::vector<PlacedWord> words_;
};

}  // namespace

void StudyView::draw_panel(Canvas& canvas, Rect area) const {
    const int head = draw_head(canvas, area);
    const int foot = area.height >= 12 ? draw_survey(canvas, area) : 0;
    draw_text(canvas, {area.x, area.y + head, area.width, area.height - head - foot});
}

void StudyView::draw_bar(Canvas& canvas, Rect column) const {
    if (!study_.engine_is_on()) return;
    const double whites = study_.evaluation().value_or(Evaluation()).advantage.winning_chances() / 100;
    const Color bottom = study_.bottom();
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

int StudyView::draw_head(Canvas& canvas, Rect area) const {
    const pgn::Tags& tags = study_.record().tags;
    int row = 0;
    for (const Color color : both_colors) {
        const Line detail{{color == Color::white ? tags.value_or("Result", "*") : tags.value_or("Date", ""), faint}};
        const Rect line = area.row(row++);
        canvas.write(line, detail, Align::right);
        canvas.write({line.x, line.y, line.width - width_of(detail) - 1, 1},
                     {{tags.value_or(title_of(color), "?"), strong}});
    }
    if (study_.engine_is_on()) {
        std::vector<std::string> lines = wrap(engine_text(study_), area.width);
        lines.resize(area.height >= 12 ? 2 : 1);
        canvas.fill(area.row(row), look_.either(U'─', '-'), faint);
        if (const auto evaluation = study_.evaluation(); evaluation && evaluation->depth > 0)
            canvas.write(area.row(row), {{fmt::format(" depth {} ", evaluation->depth), faint}}, Align::center);
        ++row;
        for (const std::string& line : lines) canvas.write(area.row(row++), {{line, {}}});
    }
    canvas.fill(area.row(row), look_.either(U'─', '-'), faint);
    return row + 1;
}

int StudyView::draw_survey(Canvas& canvas, Rect area) const {
    const auto& survey = study_.survey();
    if (!survey) return 0;
    const std::vector<std::string> lines = survey_lines(study_);
    const int plot_rows = std::clamp(area.height / 4 - 1, 2, 6);
    const int rows = plot_rows + 1 + static_cast<int>(lines.size());
    const Rect plot{area.x, area.bottom() - rows, area.width, plot_rows};

    Plot chances{.highest = 100,
                 .filled = true,
                 .style = {.foreground = look_.colors() == ColorDepth::full ? Ink(252) : Ink(),
                           .background = look_.colors() == ColorDepth::full ? Ink(238) : Ink()}};
    for (const Evaluation& evaluation : survey->evaluations())
        chances.values.push_back(evaluation.advantage.winning_chances());
    chances.draw(canvas, {plot.x, plot.y, plot.width * survey->percent_done() / 100, plot.height}, look_);

    const Rect axis = plot.row(plot_rows);
    canvas.fill(axis, look_.either(U'─', '-'), faint);
    const std::size_t plies = std::max<std::size_t>(survey->plies(), 1);
    canvas.put({axis.x + static_cast<int>(std::min(study_.main_line_ply(), plies) *
                                          static_cast<std::size_t>(axis.width - 1) / plies),
                axis.y},
               '^', strong);
    for (int row = 1; const std::string& line : lines) canvas.write(axis.row(row++), {{line, {}}});
    return rows;
}

void StudyView::draw_text(Canvas& canvas, Rect area) const {
    const Typesetter setting(study_, look_, area.width);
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
