#include "client/view/page_view.hpp"

#include <fmt/format.h>

#include "client/model/page_menu.hpp"
#include "client/view/footer_view.hpp"
#include "client/view/menu_view.hpp"
#include "client/view/plot.hpp"

namespace chess::client {
namespace {

void draw_course(Canvas& canvas, Rect area, const proto::Standing& standing, const Look& look) {
    if (area.height < 4 || standing.course.empty()) return;
    const auto [lowest, highest] = std::ranges::minmax(standing.course);
    const Rect plot{area.x + 8, area.y, area.width - 11, area.height - 1};
    canvas.write(plot.row(plot.height),
                 {{fmt::format("{}, last {} of {} games", text::capitalized(name_of(standing.category)),
                               standing.course.size() - 1, standing.games),
                   faint}},
                 Align::center);
    canvas.fill({plot.x - 1, plot.y, 1, plot.height}, look.either(U'│', '|'), faint);
    canvas.write({area.x, plot.y, 6, 1}, {{std::to_string(highest), faint}}, Align::right);
    canvas.write({area.x, plot.bottom() - 1, 6, 1}, {{std::to_string(lowest), faint}}, Align::right);
    Plot{.values = {standing.course.begin(), standing.course.end()},
         .lowest = lowest - 0.5,
         .highest = highest + 0.5,
         .style = {.foreground = look.palette().square.light}}
        .draw(canvas, plot, look);
}

}  // namespace

void draw_page(Canvas& canvas, const Model& model, const Page& page, const Look& look, Instant now) {
    const Listing listing = listing_of(page, model);
    const Rect sheet =
        canvas.bounds().centered({std::min(canvas.size().width, 66), std::min(canvas.size().height, 26)});
    canvas.write(sheet.row(0), {{listing.title, strong}}, Align::center);
    canvas.write(sheet.row(1), {{listing.remark, faint}}, Align::center);

    const int head = listing.remark.empty() ? 2 : 3;
    const Rect body{sheet.x, sheet.y + head, sheet.width, sheet.height - head - 3};
    draw_menu(canvas, body, listing.rows, model.page_row, look);
    if (const auto* profile = std::get_if<proto::Profile>(&page); profile != nullptr && !profile->standings.empty()) {
        const int used = height_of(listing.rows) + 1;
        draw_course(canvas, {body.x, body.y + used, body.width, std::min(body.height - used, 12)},
                    profile->standings[std::min(model.page_row, profile->standings.size() - 1)], look);
    }
    draw_footer(canvas, footer_of(sheet), model, look, now);
}

}  // namespace chess::client
