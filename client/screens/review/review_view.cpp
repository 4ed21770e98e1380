#include "client/screens/review/review_view.hpp"

#include <cmath>

#include <fmt/format.h>

#include "client/screens/review/move_text_view.hpp"
#include "client/screens/review/review_text.hpp"
#include "client/widgets/game/board_view.hpp"
#include "client/widgets/plot.hpp"
#include "common/base/text.hpp"

namespace chess::client {
namespace {

constexpr int fewest_text_rows = 4;

}  // namespace

void ReviewView::draw(Canvas& canvas, const Layout& layout) const {
    BoardScene scene = scene_of(review_.present_position(), review_, review_.last_move());
    if (!review_.shows_cursor() && !review_.hand()) scene.hide_cursor();
    const std::size_t shown_moves = review_.engine().is_on() ? 1 : 0;
    for (const Move best : moves_of(review_.evaluation().value_or(Evaluation()), scene.position, shown_moves))
        scene.premove = squares_of(best);
    add_hand(scene, review_);
    BoardView(scene, layout, look_).draw(canvas);
    draw_bar(canvas, {layout.right_edge() + 1, layout.board.y, 1, layout.board.height});
    if (const auto& panel = layout.panel)
        draw_panel(canvas, {panel->x + 1, panel->y, panel->width - 1, panel->height + 1});
    if (const auto& bar = layout.player_bar) draw_summary(canvas, *bar);
    draw_status(canvas, layout);
}

void ReviewView::draw_status(Canvas& canvas, const Layout& layout) const {
    const Rect row = layout.footer.status;
    const Line place{{place_text(review_), strong}, {"  " + score_text(review_), {}}};
    canvas.write(row, place);
    const int taken = width_of(place) + 2;
    if (layout.player_bar && !news_.clocks.white.text.empty()) {
        canvas.write(row, {news_.clocks.white, news_.clocks.black}, Align::right);
    } else if (row.width - taken >= 8) {
        canvas.write({row.x + taken, row.y, row.width - taken, 1}, {{news_.opening, faint}}, Align::right);
    }
}

void ReviewView::draw_summary(Canvas& canvas, Rect row) const {
    const std::string comment = pgn::remarks_on(review_.tree(), review_.current());
    const std::string latest = is_waiting() || review_.is_analysing() ? progress_lines().front() : engine_text(review_);
    canvas.write(row, {{latest.empty() && comment.empty() ? title_of(review_) : latest + " " + comment, {}}});
}

void ReviewView::draw_panel(Canvas& canvas, Rect area) const {
    const auto take = [&area](int rows) { area = {area.x, area.y + rows, area.width, area.height - rows}; };
    const auto room = [&area] { return area.height - fewest_text_rows; };
    const std::vector<std::string> engine = engine_rows(area);
    const std::vector<std::string> progress = progress_lines();
    const int engine_height = static_cast<int>(engine.size()) + (engine.empty() ? 1 : 2);
    const bool has_graph = review_.analysis() && !is_waiting();
    const int plot_height = has_graph ? std::clamp(area.height / 4 - 1, 2, 6) : 0;
    const int foot_height = progress.empty() ? 0 : 1 + static_cast<int>(progress.size());

    // What was asked for comes first. Short of rows, the occasion goes, and then the graph.
    take(draw_players(canvas, area));
    std::vector<std::string> occasion = wrap(occasion_text(review_), area.width);
    const int spare = room() - engine_height - foot_height - plot_height;
    occasion.resize(std::min(occasion.size(), static_cast<std::size_t>(std::clamp(spare, 0, 2))));
    for (const std::string& line : occasion) {
        canvas.write(area, {{line, faint}});
        take(1);
    }
    draw_engine(canvas, area, engine);
    take(engine_height);
    if (foot_height > 0 && room() >= foot_height) {
        const int plot_rows = room() - foot_height >= 2 ? std::min(plot_height, room() - foot_height) : 0;
        area.height -= plot_rows + foot_height;
        draw_analysis(canvas, {area.x, area.bottom(), area.width, plot_rows}, progress);
    }
    draw_move_text(canvas, area, review_, look_);
}

void ReviewView::draw_bar(Canvas& canvas, Rect column) const {
    if (!review_.engine().is_on() && !review_.evaluation()) return;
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

int ReviewView::draw_players(Canvas& canvas, Rect area) const {
    int row = 0;
    for (const Color color : both_colors) {
        const Span& running = news_.clocks[color];
        const Line clock{running.text.empty() ? Span{recorded_clock(review_, color), {}} : running};
        const Line rating{{" " + rating_of(review_, color), faint}};
        const Line name{{review_.record().tags.value_or(title_of(color), "?"), strong}};
        const Rect line = area.row(row++);
        const int name_width = std::min(width_of(name), line.width - width_of(clock) - width_of(rating) - 1);
        canvas.write({line.x, line.y, name_width, 1}, name);
        canvas.write({line.x + name_width, line.y, width_of(rating), 1}, rating);
        canvas.write(line, clock, Align::right);
    }
    if (const Variant& variant = review_.tree().start().variant(); variant != Variant::standard)
        canvas.write(area.row(row++), {{variant.title(), {}}});
    return row;
}

std::vector<std::string> ReviewView::engine_rows(Rect panel) const {
    if (!review_.engine().is_on()) return {};
    // The rows stay as many while the engine thinks, so that the text under them keeps still.
    const int lines = review_.engine().lines();
    std::vector<std::string> rows = lines > 1 ? engine_lines(review_) : wrap(engine_text(review_), panel.width);
    const int wanted = std::max(lines, panel.height >= 12 ? 2 : 1);
    rows.resize(static_cast<std::size_t>(std::clamp(panel.height - 6, 1, wanted)));
    return rows;
}

void ReviewView::draw_engine(Canvas& canvas, Rect area, const std::vector<std::string>& rows) const {
    draw_rule(canvas, area.row(0));
    if (rows.empty()) return;
    if (const auto evaluation = review_.evaluation(); evaluation && evaluation->depth > 0)
        canvas.write(area.row(0), {{fmt::format(" depth {} ", evaluation->depth), faint}}, Align::center);
    int row = 1;
    for (const std::string& line : rows) canvas.write(area.row(row++), {{line, {}}});
    draw_rule(canvas, area.row(row));
}

std::vector<std::string> ReviewView::progress_lines() const {
    if (const auto& percent = news_.servers_percent) return {servers_progress_text(*percent)};
    return analysis_lines(review_);
}

void ReviewView::draw_analysis(Canvas& canvas, Rect plot, const std::vector<std::string>& lines) const {
    const Rect axis = plot.row(plot.height);
    draw_rule(canvas, axis);
    if (const auto& analysis = review_.analysis(); analysis && !is_waiting()) draw_graph(canvas, plot, *analysis);
    for (int row = 1; const std::string& line : lines) {
        const Rect cells = axis.row(row++);
        canvas.write(cells, {{line, {}}});
        for (const pgn::Nag mark : {pgn::Nag::dubious, pgn::Nag::mistake, pgn::Nag::blunder}) {
            const std::string sign(sign_of(mark));
            const std::size_t at = (line + " ").find(" " + sign + " ");
            if (at == std::string::npos || std::cmp_greater(at + 1 + sign.size(), cells.width)) continue;
            canvas.write({cells.x + static_cast<int>(at) + 1, cells.y, 2, 1}, {{sign, style_of_mark(mark, look_)}});
        }
    }
}

void ReviewView::draw_graph(Canvas& canvas, Rect plot, const GameAnalysis& analysis) const {
    Plot chances{.highest = 100,
                 .filled = true,
                 .style = {.foreground = look_.colors() == ColorDepth::full ? Ink(252) : Ink(),
                           .background = look_.colors() == ColorDepth::full ? Ink(238) : Ink()}};
    for (const Evaluation& evaluation : analysis.evaluations())
        chances.values.push_back(evaluation.advantage || chances.values.empty() ? winning_chances(evaluation)
                                                                                : chances.values.back());
    chances.draw(canvas, {plot.x, plot.y, plot.width * analysis.percent_done() / 100, plot.height}, look_);

    const std::size_t plies = std::max<std::size_t>(analysis.plies(), 1);
    const auto under = [&](std::size_t ply) {
        const std::size_t column = std::min(ply, plies) * static_cast<std::size_t>(plot.width - 1) / plies;
        return Point{plot.x + static_cast<int>(column), plot.bottom()};
    };
    // Of several in one column, the worst shows.
    for (const pgn::Nag mark : {pgn::Nag::dubious, pgn::Nag::mistake, pgn::Nag::blunder}) {
        for (const auto& [id, mistake] : review_.mistakes()) {
            if (mistake.mark != mark) continue;
            const Point cell = under(mistake.ply + 1);
            canvas.put(cell, '?', style_of_mark(mark, look_));
            canvas.add_target({cell.x, cell.y, 1, 1}, Ply{static_cast<int>(id)});
        }
    }
    canvas.put(under(review_.main_line_ply()), '^', strong);
}

void ReviewView::draw_rule(Canvas& canvas, Rect row) const {
    canvas.fill(row, look_.either(U'─', '-'), faint);
}

}  // namespace chess::client
