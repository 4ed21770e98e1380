#include "client/view/home_view.hpp"

#include <algorithm>

#include "client/view/footer_view.hpp"
#include "client/view/menu_view.hpp"

namespace chess::client {
namespace {

constexpr int widest = 60;

/// A row of pieces on squares.
void draw_banner(Canvas& canvas, Rect row, const Look& look) {
    const auto pieces = orthodox_pieces().of(Color::white);
    const Rect strip = row.centered({static_cast<int>(pieces.size()) * 3, 1});
    for (int i = 0; const auto& entry : pieces) {
        const Color color = i % 2 == 0 ? Color::white : Color::black;
        const Style style =
            look.palette().piece_on(color, i % 2 == 0 ? look.palette().square.dark : look.palette().square.light);
        canvas.fill({strip.x + i * 3, strip.y, 3, 1}, ' ', style);
        canvas.put({strip.x + i * 3 + 1, strip.y}, look.on_board(*orthodox_pieces().find(entry.kind, color)), style);
        ++i;
    }
}

Line greeting(const Model& model) {
    if (model.is_offline()) return {{"Offline", faint}};
    if (model.link == Link::absent) return {{"No server answers at " + model.server, faint}};
    if (model.link == Link::logged_out) return {{"Not logged in on " + model.server, faint}};
    if (model.link != Link::online) return {{"Connecting to " + model.server + "...", faint}};
    return {{model.me.name, {}}, {" on " + model.server + (model.me.account ? "" : ", as a guest"), faint}};
}

}  // namespace

void draw_home(Canvas& canvas, const Model& model, const Look& look, Instant now) {
    const std::vector<MenuItem> menu = model.lobby ? lobby_menu(*model.lobby) : home_menu(model);
    // The lobby keeps its height, so that it does not jump as entries come and go.
    const int body_rows = model.lobby ? static_cast<int>(proto::LobbyPage::most_entries) + 4 : height_of(menu);
    const Size screen = canvas.size();
    const int footer_rows = screen.height >= body_rows + 5 ? 3 : 2;
    const int head_rows = screen.height >= body_rows + footer_rows + 5 ? 5 : 2;
    const Rect page = canvas.bounds().centered(
        {std::min(screen.width, widest), std::min(screen.height, head_rows + body_rows + footer_rows)});

    const int title_row = head_rows > 2 ? 2 : 0;
    if (title_row > 0) draw_banner(canvas, page.row(0), look);
    canvas.write(page.row(title_row), {{"Terminal Chess", strong}}, Align::center);
    canvas.write(page.row(title_row + 1), greeting(model), Align::center);

    const Rect body{page.x, page.y + head_rows, page.width, page.height - head_rows - footer_rows};
    if (model.lobby) {
        draw_menu(canvas, body, menu, model.lobby_row, look);
        if (model.lobby->total == 0)
            canvas.write(body.row(3), {{"Nothing here just now. The list is live.", faint}}, Align::center);
    } else if (model.seek) {
        const int middle = body.height / 2 - 2;
        canvas.write(body.row(middle), {{"Looking for an opponent...", strong}}, Align::center);
        canvas.write(body.row(middle + 1), {{describe(*model.seek), {}}}, Align::center);
        canvas.write(
            body.row(middle + 3),
            {{model.seek->rated ? "Close ratings first, then wider." : "The next to ask for this plays you.", faint}},
            Align::center);
    } else {
        draw_menu(canvas, body, menu, model.menu_row, look);
    }
    draw_footer(canvas, footer_of(page), model, look, now);
}

}  // namespace chess::client
