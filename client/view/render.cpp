#include "client/view/render.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/model/study_text.hpp"
#include "client/view/board_view.hpp"
#include "client/view/dialog_view.hpp"
#include "client/view/footer_view.hpp"
#include "client/view/home_view.hpp"
#include "client/view/page_view.hpp"
#include "client/view/panel_view.hpp"
#include "client/view/settings_view.hpp"
#include "client/view/shelf_view.hpp"
#include "client/view/study_view.hpp"

namespace chess::client {
namespace {

void draw_too_small(Canvas& canvas) {
    const Size size = canvas.size();
    const auto lines = wrap(fmt::format("Needs {}x{}. This window is {}x{}.", smallest_screen.width,
                                        smallest_screen.height, size.width, size.height),
                            size.width);
    int row = std::max(size.height - static_cast<int>(lines.size()), 0) / 2;
    for (const std::string& line : lines) canvas.write(canvas.bounds().row(row++), {{line, {}}}, Align::center);
}

void draw_study(Canvas& canvas, const Model& model, const Study& study, const Look& look, Instant now) {
    const Layout layout = layout_for(canvas.size(), look);
    const BoardScene scene = scene_of(study);
    BoardView(scene, layout, look).draw(canvas);
    const StudyView view(study, look);
    view.draw_bar(canvas, {layout.board.right() + 1, layout.board.y, 1, layout.board.height});
    if (const auto& panel = layout.panel)
        view.draw_panel(canvas, {panel->x + 1, panel->y, panel->width - 1, panel->height + 1});
    if (const auto& bar = layout.player_bar) {
        const std::string comment = pgn::without_commands(study.tree()[study.current()].comment);
        const std::string news = study.is_surveying() ? survey_lines(study).front() : engine_text(study);
        canvas.write(*bar, {{news.empty() && comment.empty() ? title_of(study) : news + " " + comment, {}}});
    }
    canvas.write(layout.footer.status, {{place_text(study), strong}});
    draw_footer(canvas, layout.footer, model, look, now);
    draw_dialog(canvas, layout.board, model, look);
}

void draw_table(Canvas& canvas, const Model& model, const Table& table, const Look& look, Instant now) {
    const Layout layout = layout_for(canvas.size(), look);
    const BoardScene scene = scene_of(table);
    BoardView(scene, layout, look).draw(canvas);
    const PanelView panel(model, table, look, now);
    if (layout.panel) panel.draw(canvas, *layout.panel);
    if (layout.player_bar) panel.draw_bar(canvas, *layout.player_bar);
    draw_footer(canvas, layout.footer, model, look, now);
    draw_dialog(canvas, layout.board, model, look);
}

}  // namespace

Canvas render(const Model& model, Size size, Capabilities capabilities, Instant now) {
    Canvas canvas(size);
    const Look look(capabilities, model.settings);
    if (size.width < smallest_screen.width || size.height < smallest_screen.height) {
        draw_too_small(canvas);
    } else if (model.study && !model.settings_row) {
        draw_study(canvas, model, *model.study, look, now);
    } else if (model.table && model.shows_board()) {
        draw_table(canvas, model, *model.table, look, now);
    } else {
        if (model.settings_row) {
            draw_settings(canvas, model, look, now);
        } else if (model.shelf) {
            draw_shelf(canvas, model, *model.shelf, look, now);
        } else if (model.page) {
            draw_page(canvas, model, *model.page, look, now);
        } else {
            draw_home(canvas, model, look, now);
        }
        draw_dialog(canvas, canvas.bounds(), model, look);
    }
    return canvas;
}

}  // namespace chess::client
