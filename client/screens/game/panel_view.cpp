#include "client/screens/game/panel_view.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/screens/game/invitation.hpp"
#include "client/widgets/chat_view.hpp"
#include "client/widgets/game/clock_view.hpp"
#include "client/widgets/game/move_list_view.hpp"
#include "common/chess/material.hpp"

namespace chess::client {

namespace {

std::string link_text(const Session& session, const OpenGame& open) {
    if (!session.is_online() || session.is_offline()) return "offline";
    const std::string company = open.spectators() > 0 ? fmt::format("{} watching", open.spectators()) : "online";
    const auto& ping = session.ping();
    return ping ? fmt::format("{}, ping {} ms", company, ping->count()) : company;
}

/// Names a tournament game's event, round and board at the top of the area. Returns what is left of that.
Rect draw_event(Canvas& canvas, Rect area, const KnownGame& game) {
    const auto& event = game.tournament();
    if (!event || area.height < 6) return area;
    canvas.write(area.row(0), {{event->name, strong}}, Align::center);
    canvas.write(area.row(1), {{place_text(*event), faint}}, Align::center);
    return {area.x, area.y + 2, area.width, area.height - 2};
}

/// Names a variant at the top of the area. Returns what is left of that.
Rect draw_variant(Canvas& canvas, Rect area, const Variant& variant) {
    if (variant == Variant::standard || area.height < 4) return area;
    canvas.write(area.row(0), {{variant.title(), strong}}, Align::center);
    return {area.x, area.y + 1, area.width, area.height - 1};
}

/// Names the opening at the top of the area, in two rows if there is room. Returns what is left of that.
Rect draw_opening(Canvas& canvas, Rect area, const std::string& name) {
    if (name.empty() || area.height < 4) return area;
    const std::vector<std::string> lines = wrap(name, area.width);
    const bool has_two_rows = lines.size() > 1 && area.height >= 8;
    canvas.write(area.row(0), {{has_two_rows ? lines.front() : name, faint}}, Align::center);
    if (has_two_rows)
        canvas.write(area.row(1), {{fmt::format("{}", fmt::join(lines.begin() + 1, lines.end(), " ")), faint}},
                     Align::center);
    const int rows = has_two_rows ? 2 : 1;
    return {area.x, area.y + rows, area.width, area.height - rows};
}

/// The king or, for a side that began without one, the first kind that it had.
const Piece& emblem_of(const Game& game, Color color) {
    const Position start = game.position_at(0);
    const auto kinds = start.piece_set().of(color);
    const auto found = std::ranges::find_if(kinds, [&](const PieceSet::Entry& entry) {
        return start.squares_of(entry.kind).intersects(start.squares_of(color));
    });
    return *(found != kinds.end() ? *found : kinds.front()).piece;
}

/// The enemy pieces that are gone for good, whoever blew them up, the most valuable first.
std::vector<const Piece*> spoils_of(const Game& game, Color color) {
    std::vector<const Piece*> spoils;
    if (game.position().variant().traits().pockets) return spoils;
    for (const MoveCommand& played : game.history()) {
        if (played.captured() != nullptr) spoils.push_back(played.captured());
        for (const PlacedPiece& gone : played.removed()) spoils.push_back(gone.piece);
    }
    std::erase_if(spoils, [color](const Piece* piece) { return piece->color() == color; });
    std::ranges::sort(spoils, std::greater(),
                      [](const Piece* piece) { return std::pair(piece->traits().value, piece->letter()); });
    return spoils;
}

/// A side's lead in material. Where a side has no king, its last piece ends the game, so pieces are counted instead.
std::string balance_of(const Game& game, Color color) {
    const Position start = game.position_at(0);
    const Position& position = game.position();
    if (start.royals(color).empty()) return fmt::format(" {} left", position.squares_of(color).size());
    const int lead = material(position, color) - material(position, opposite(color));
    return lead > 0 && start.royals(opposite(color)).any() ? fmt::format(" +{}", lead) : "";
}

}  // namespace

void PanelView::draw(Canvas& canvas, Rect area) const {
    const Color bottom = open_.bottom();
    const bool large_clocks =
        open_.game().time_control() && look_.has_blocks() && area.height >= 24 && area.width >= 26;
    draw_player(canvas, area.row(0), opposite(bottom), !large_clocks);
    draw_captures(canvas, area.row(1), opposite(bottom));
    draw_captures(canvas, area.row(area.height - 2), bottom);
    draw_player(canvas, area.row(area.height - 1), bottom, !large_clocks);

    Rect middle = area.inset(0, 2);
    if (large_clocks) {
        draw_large_clock(canvas, middle.row(0), clock_of(open_.game(), opposite(bottom), context_.now(), look_));
        draw_large_clock(canvas, middle.row(middle.height - large_clock_height),
                         clock_of(open_.game(), bottom, context_.now(), look_));
        middle = middle.inset(0, large_clock_height);
    }
    if (middle.height >= 6) {
        for (const int row : {0, middle.height - 1}) canvas.fill(middle.row(row), look_.either(U'─', '-'), faint);
        canvas.write(middle.row(0),
                     {{fmt::format(" {}{}, {} ", pace_text(open_.game().kind()),
                                   open_.game().state().rated ? " rated" : "", open_.game().code().str()),
                       faint}},
                     Align::center);
        canvas.write(middle.row(middle.height - 1), {{" " + link_text(context_.session(), open_) + " ", faint}},
                     Align::center);
        middle = middle.inset(0, 1);
    }
    middle = draw_variant(canvas, draw_event(canvas, middle, open_.game()), open_.game().variant());
    const int half = middle.height / 2;
    middle.height -= draw_chat(canvas, {middle.x, middle.bottom() - half, middle.width, half}, open_.chat());
    const std::vector<Span> lines = notes(middle.width);
    const int shown = std::min(static_cast<int>(lines.size()), middle.height);
    const int first = open_.game().sans().empty() ? (middle.height - shown) / 2 : middle.height - shown;
    for (int i = 0; i < shown; ++i)
        canvas.write(middle.row(first + i), {lines[static_cast<std::size_t>(i)]}, Align::center);
    middle.height -= shown;
    draw_move_list(canvas, draw_opening(canvas, middle, openings_.name_at(open_.shown_ply())), open_);
}

void PanelView::draw_bar(Canvas& canvas, Rect row) const {
    const int half = row.width / 2 - 1;
    draw_player(canvas, {row.x, row.y, half, 1}, open_.bottom());
    draw_player(canvas, {row.right() - half, row.y, half, 1}, opposite(open_.bottom()));
}

void PanelView::draw_player(Canvas& canvas, Rect row, Color color, bool with_clock) const {
    const KnownGame& game = open_.game();
    const Style badge = look_.palette().piece_on(color, look_.palette().square.light);
    canvas.fill({row.x, row.y, 3, 1}, ' ', badge);
    canvas.put({row.x + 1, row.y}, look_.on_board(emblem_of(game.game(), color)), badge);

    const std::string name = context_.session().is_offline() && open_.plays_both_sides() ? std::string(title_of(color))
                                                                                         : game.name_of(color);
    const bool to_move = game.is_active() && game.state().turn == color;
    const Line clock{with_clock ? clock_of(game, color, context_.now(), look_) : Span()};
    canvas.write(row, clock, Align::right);
    Line label{name.empty() ? Span{"free seat", faint} : Span{name, {.bold = to_move}}};
    if (game.state().berserk[color]) label.push_back({" (berserk)", strong});
    if (open_.absences()[color] && !context_.session().is_offline()) label.push_back({" (away)", faint});
    canvas.write({row.x + 4, row.y, row.width - 4 - width_of(clock), 1}, label);
}

void PanelView::draw_captures(Canvas& canvas, Rect row, Color color) const {
    const Game& game = open_.game().game();
    const std::vector<const Piece*> captured = spoils_of(game, color);
    const std::string balance = balance_of(game, color);
    const int step = std::ssize(captured) * 2 + std::ssize(balance) < row.width ? 2 : 1;
    // On a strip of board, they have their own colour on dark and light terminals alike.
    const Style style = look_.palette().piece_on(opposite(color), look_.palette().square.light);
    const int strip =
        captured.empty() ? 0 : std::min(static_cast<int>(captured.size()) * step + 1, row.width - text::width(balance));
    canvas.fill({row.x, row.y, strip, 1}, ' ', style);
    for (int x = 1; const Piece* piece : captured) {
        if (x < strip) canvas.put({row.x + x, row.y}, look_.on_board(*piece), style);
        x += step;
    }
    canvas.write({row.x + strip, row.y, row.width - strip, 1}, {{balance, {}}});

    const auto& seat = open_.game().state().seats[color];
    if (!seat || context_.session().is_offline()) return;
    const auto& summary = open_.summary();
    const std::string change = summary ? change_text(summary->changes, color) : "";
    const Line tag{{tag_of(*seat) + " ", faint}, {change.empty() ? "" : change + " ", strong}};
    if (strip + std::ssize(balance) + width_of(tag) < row.width) canvas.write(row, tag, Align::right);
}

std::vector<Span> PanelView::notes(int width) const {
    std::vector<Span> lines;
    const auto add = [&](const std::string& text, const Style& style) {
        for (std::string& line : wrap(text, width)) lines.push_back({std::move(line), style});
    };
    const KnownGame& game = open_.game();
    if (game.is_finished()) {
        if (game.state().result != "*") lines.push_back({" " + game.state().result + " ", look_.palette().highlight});
        add(game.verdict(), strong);
        for (const std::string& line : summary_lines(open_, context_.session().is_offline())) add(line, {});
    } else if (game.state().challenged || context_.session().is_offline()) {
        add(invitation_to(game, context_.session()).remark, {});
    } else if (!game.is_active()) {
        add("The code of this game is", {});
        lines.push_back({" " + game.code().str() + " ", look_.palette().highlight});
        add(invitation_to(game, context_.session()).remark, faint);
    }
    const std::vector<Alert> pressing = context_.alerts();
    for (std::size_t i = context_.message().text.empty() || context_.message().chat_in ? 1 : 0; i < pressing.size();
         ++i) {
        for (const std::string_view line : text::split(pressing[i].text, "\n")) add(std::string(line), strong);
    }
    return lines;
}

}  // namespace chess::client
