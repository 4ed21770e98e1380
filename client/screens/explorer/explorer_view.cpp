#include "client/screens/explorer/explorer_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/widgets/game/board_view.hpp"

namespace chess::client {
namespace {

/// Of a row without its bar.
constexpr int figures_width = 27;

/// The usual one, with the board moved aside for a panel that has room for bars.
Layout explorer_layout(Size screen, const Appearance& look, const Variant& variant) {
    constexpr int most_extra_columns = 20;
    const Layout usual = layout_for(screen, look, variant);
    if (!usual.panel) return usual;
    const int used = usual.panel->right() - usual.board.x + 2;
    const int extra = std::clamp(screen.width - used - 1, 0, most_extra_columns);
    Layout layout = layout_for({screen.width - extra, screen.height}, look, variant);
    if (layout.panel) layout.panel->width += extra;
    layout.footer = usual.footer;
    return layout;
}

}  // namespace

std::array<int, 3> shares_of(const ResultTally& results, int whole) {
    const std::size_t decided = results.wins.white + results.draws + results.wins.black;
    if (decided == 0) return {};
    const auto share = [&](std::size_t games) {
        return static_cast<int>((2 * games * static_cast<std::size_t>(whole) + decided) / (2 * decided));
    };
    const int white = share(results.wins.white);
    const int not_lost = share(results.wins.white + results.draws);
    return {white, not_lost - white, whole - not_lost};
}

std::string tally_text(const ResultTally& results) {
    return fmt::format("{}, White won {}, drawn {}, Black won {}", games_text(results.games), results.wins.white,
                       results.draws, results.wins.black);
}

std::string progress_text(const GameCollection& collection) {
    const GameIndex& index = collection.index();
    const std::size_t indexed = collection.positions().games();
    if (index.is_loading()) return fmt::format("{} so far{}", games_text(indexed), index.progress());
    if (collection.is_indexing()) return fmt::format("indexing, {}%", 100 * indexed / index.lines().size());
    const bool is_whole = indexed == index.entries().size() && index.failure().empty();
    return is_whole ? "" : "only the first " + games_text(indexed);
}

Frame ExplorerView::draw(Canvas& canvas) const {
    const Layout layout = explorer_layout(canvas.size(), look_, exploration_.position().variant());
    if (!layout.panel || layout.panel->width < figures_width) {
        const Footer footer = footer_of(canvas.bounds());
        const Rect page = canvas.bounds().centered({std::min(canvas.size().width, 60), canvas.size().height});
        draw_panel(canvas, {page.x, page.y, page.width, footer.status.y});
        draw_status(canvas, footer.status);
        return {footer, canvas.bounds()};
    }
    const auto& line = exploration_.line();
    BoardScene scene =
        scene_of(exploration_.position(), exploration_, line.empty() ? std::nullopt : std::optional(line.back()));
    if (!exploration_.hand()) scene.hide_cursor();
    if (exploration_.row() > 0) scene.premove = squares_of(exploration_.highlighted());
    add_hand(scene, exploration_);
    BoardView(scene, layout, look_).draw(canvas);
    draw_panel(canvas, *layout.panel);
    draw_status(canvas, layout.footer.status);
    return {layout.footer, layout.board};
}

void ExplorerView::draw_panel(Canvas& canvas, Rect area) const {
    const Survey& survey = exploration_.survey();
    int y = 0;
    canvas.write(area.row(y++), {{exploration_.title(), strong}});
    // The name keeps its rows when there is none, so that the moves stay under the pointer.
    const int name_rows = area.height >= 12 ? 2 : 1;
    const std::vector<std::string> name =
        name_rows > 1 ? wrap(survey.opening, area.width) : std::vector{survey.opening};
    for (int i = 0; i < std::min(name_rows, static_cast<int>(name.size())); ++i)
        canvas.write(area.row(y + i), {{name[static_cast<std::size_t>(i)], {}}});
    y += name_rows;
    canvas.write(area.row(y++), {{" Move    Games  W%  D%  B%", faint}});

    const std::size_t count = survey.moves.size() + 1;
    const std::size_t marked = exploration_.row();
    const auto rows = static_cast<std::size_t>(area.height - y);
    const std::size_t first = std::min(marked - std::min(marked, rows / 2), count - std::min(count, rows));
    for (std::size_t row = first; row < std::min(count, first + rows); ++row) {
        const Rect line = area.row(y++);
        if (row == 0) {
            draw_row(canvas, line, "All", survey.all, row == marked);
        } else {
            draw_row(canvas, line, survey.moves[row - 1].san, survey.moves[row - 1].results, row == marked);
        }
        canvas.add_target(line, Ply{static_cast<int>(row)});
    }
    if (survey.moves.empty() && !exploration_.collection().is_indexing())
        canvas.write(area.row(y), {{survey.all.games == 0 ? " No game came here." : " No move follows.", faint}});
}

void ExplorerView::draw_row(Canvas& canvas, Rect line, const std::string& name, const ResultTally& results,
                            bool is_marked) const {
    std::string figures = fmt::format("{}{:<7}{:>6}", is_marked ? '>' : ' ', name, results.games);
    if (const auto percent = shares_of(results, 100); percent != std::array<int, 3>{})
        figures += fmt::format("{:>4}{:>4}{:>4}", percent[0], percent[1], percent[2]);
    canvas.write(
        line, {{fmt::format("{:<{}}", figures, figures_width - 1), is_marked ? look_.palette().highlight : Style{}}});
    draw_bar(canvas, {line.x + figures_width, line.y, line.width - figures_width, 1}, results);
}

void ExplorerView::draw_bar(Canvas& canvas, Rect area, const ResultTally& results) const {
    constexpr std::array<std::uint8_t, 3> greys{254, 246, 239};
    const std::array shades{look_.either(U'█', '#'), look_.either(U'▒', '='), look_.either(U'░', '.')};
    const bool has_greys = look_.colors() == ColorDepth::full && look_.has_blocks();
    const std::array<int, 3> widths = shares_of(results, area.width);
    for (std::size_t i = 0; i < widths.size(); ++i) {
        const Rect part{area.x, area.y, widths.at(i), 1};
        if (has_greys) {
            canvas.fill(part, U'▆', {.foreground = greys.at(i)});
        } else {
            canvas.fill(part, shades.at(i));
        }
        area.x += part.width;
    }
}

void ExplorerView::draw_status(Canvas& canvas, Rect row) const {
    const Line progress{{progress_text(exploration_.collection()), strong}};
    canvas.write(row, progress, Align::right);
    const auto room = static_cast<std::size_t>(std::max(row.width - width_of(progress) - 1, 3));
    std::string moves = exploration_.line_text();
    if (moves.size() > room) moves = ".." + moves.substr(moves.size() - room + 2);
    canvas.write(row, {{moves, {}}});
}

}  // namespace chess::client
