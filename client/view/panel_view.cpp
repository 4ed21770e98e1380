#include "client/view/panel_view.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/model/alerts.hpp"
#include "client/model/ratings_text.hpp"
#include "client/model/status.hpp"
#include "client/view/move_list_view.hpp"
#include "common/chess/material.hpp"

namespace chess::client {

namespace {

std::string link_text(const Model& model, const Table& table) {
    if (model.link != Link::online || model.is_offline()) return "offline";
    const std::string company = table.spectators() > 0 ? fmt::format("{} watching", table.spectators()) : "online";
    return model.ping ? fmt::format("{}, ping {} ms", company, model.ping->count()) : company;
}

/// Fills up to half of the area from below, and returns the rows that it took.
int draw_chat(Canvas& canvas, Rect area, const Table& table) {
    std::vector<std::string> lines;
    for (const std::string& said : table.chat()) {
        // Later lines are set in, so that one cannot pass for someone else's.
        for (bool first = true; const std::string& line : wrap(said, area.width - 2))
            lines.push_back((std::exchange(first, false) ? "" : "  ") + line);
    }
    const int shown = std::min(static_cast<int>(lines.size()), area.height / 2);
    for (int row = area.height - 1; row >= area.height - shown; --row) {
        canvas.write(area.row(row), {{lines.back(), {}}});
        lines.pop_back();
    }
    return shown;
}

}  // namespace

void PanelView::draw(Canvas& canvas, Rect area) const {
    const Color bottom = table_.bottom();
    draw_player(canvas, area.row(0), opposite(bottom));
    draw_captures(canvas, area.row(1), opposite(bottom));
    draw_captures(canvas, area.row(area.height - 2), bottom);
    draw_player(canvas, area.row(area.height - 1), bottom);

    Rect middle = area.inset(0, 2);
    if (middle.height >= 6) {
        for (const int row : {0, middle.height - 1}) canvas.fill(middle.row(row), look_.either(U'─', '-'), faint);
        canvas.write(middle.row(0),
                     {{fmt::format(" {}{}, {} ", pace_text(table_.game().time_control()),
                                   table_.game().state().rated ? " rated" : "", table_.game().code().str()),
                       faint}},
                     Align::center);
        canvas.write(middle.row(middle.height - 1), {{" " + link_text(model_, table_) + " ", faint}}, Align::center);
        middle = middle.inset(0, 1);
    }
    middle.height -= draw_chat(canvas, middle, table_);
    const std::vector<Span> lines = notes(middle.width);
    const int shown = std::min(static_cast<int>(lines.size()), middle.height);
    const int first = table_.game().sans().empty() ? (middle.height - shown) / 2 : middle.height - shown;
    for (int i = 0; i < shown; ++i)
        canvas.write(middle.row(first + i), {lines[static_cast<std::size_t>(i)]}, Align::center);
    middle.height -= shown;
    draw_move_list(canvas, middle, table_);
}

void PanelView::draw_bar(Canvas& canvas, Rect row) const {
    const int half = row.width / 2 - 1;
    draw_player(canvas, {row.x, row.y, half, 1}, table_.bottom());
    draw_player(canvas, {row.right() - half, row.y, half, 1}, opposite(table_.bottom()));
}

void PanelView::draw_player(Canvas& canvas, Rect row, Color color) const {
    const KnownGame& game = table_.game();
    const Position& position = game.game().position();
    const Style badge = look_.palette().piece_on(color, look_.palette().square.light);
    canvas.fill({row.x, row.y, 3, 1}, ' ', badge);
    canvas.put({row.x + 1, row.y}, look_.on_board(*position.at(position.king(color))), badge);

    const std::string name =
        model_.is_offline() && table_.plays_both_sides() ? std::string(title_of(color)) : game.name_of(color);
    const bool to_move = game.is_active() && game.state().turn == color;
    const Line clock = clock_of(color);
    canvas.write(row, clock, Align::right);
    Line label{name.empty() ? Span{"free seat", faint} : Span{name, {.bold = to_move}}};
    if (table_.absences()[color] && !model_.is_offline()) label.push_back({" (away)", faint});
    canvas.write({row.x + 4, row.y, row.width - 4 - width_of(clock), 1}, label);
}

Line PanelView::clock_of(Color color) const {
    const KnownGame& game = table_.game();
    const auto left = game.time_left(color, now_);
    const auto& control = game.time_control();
    if (!left) return {};
    const bool running = game.running_clock() == color;
    const bool low = running && control && is_low(*left, *control);
    const Style& running_style = low ? look_.palette().warning : look_.palette().highlight;
    return {{fmt::format("{}{} ", low ? '!' : ' ', clock_text(*left)), running ? running_style : Style{}}};
}

void PanelView::draw_captures(Canvas& canvas, Rect row, Color color) const {
    const Game& game = table_.game().game();
    std::vector<const Piece*> captured = game.player(color).captured();
    std::ranges::sort(captured, std::greater(),
                      [](const Piece* piece) { return std::pair(piece->traits().value, piece->letter()); });

    const int lead = material(game.position(), color) - material(game.position(), opposite(color));
    const std::string balance = lead > 0 ? fmt::format(" +{}", lead) : "";
    const int step = std::ssize(captured) * 2 + std::ssize(balance) < row.width ? 2 : 1;
    // On a strip of board, they have their own colour on dark and light terminals alike.
    const Style style = look_.palette().piece_on(opposite(color), look_.palette().square.light);
    const int strip = captured.empty() ? 0 : std::min(static_cast<int>(captured.size()) * step + 1, row.width);
    canvas.fill({row.x, row.y, strip, 1}, ' ', style);
    for (int x = 1; const Piece* piece : captured) {
        if (x < strip) canvas.put({row.x + x, row.y}, look_.on_board(*piece), style);
        x += step;
    }
    canvas.write({row.x + strip, row.y, row.width - strip, 1}, {{balance, {}}});

    const auto& seat = table_.game().state().seats[color];
    if (!seat || model_.is_offline()) return;
    const auto& aftermath = table_.aftermath();
    const std::string change = aftermath ? change_text(aftermath->changes, color) : "";
    const Line tag{{tag_of(*seat) + " ", faint}, {change.empty() ? "" : change + " ", strong}};
    if (strip + std::ssize(balance) + width_of(tag) < row.width) canvas.write(row, tag, Align::right);
}

std::vector<Span> PanelView::notes(int width) const {
    std::vector<Span> lines;
    const auto add = [&](const std::string& text, const Style& style) {
        for (std::string& line : wrap(text, width)) lines.push_back({std::move(line), style});
    };
    const KnownGame& game = table_.game();
    if (game.is_finished()) {
        if (game.state().result != "*") lines.push_back({" " + game.state().result + " ", look_.palette().highlight});
        add(game.verdict(), strong);
        for (const std::string& line : aftermath_lines(table_)) add(line, {});
    } else if (game.state().challenged || model_.is_offline()) {
        add(invitation_to(game, model_).remark, {});
    } else if (!game.is_active()) {
        add("The code of this game is", {});
        lines.push_back({" " + game.code().str() + " ", look_.palette().highlight});
        add(invitation_to(game, model_).remark, faint);
    }
    const std::vector<std::string> pressing = alerts(model_, now_);
    for (std::size_t i = model_.message.text.empty() || model_.message.is_chat ? 1 : 0; i < pressing.size(); ++i)
        add(pressing[i], strong);
    return lines;
}

}  // namespace chess::client
