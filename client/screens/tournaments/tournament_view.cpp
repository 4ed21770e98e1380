#include "client/screens/tournaments/tournament_view.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/tournaments/tables.hpp"
#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {

using proto::TournamentStatus;

Frame TournamentPainter::draw(Canvas& canvas, const Appearance& look) const {
    const Size screen = canvas.size();
    const int widest = cursor_.view() == TournamentView::crosstable ? std::max(100, 45 + 7 * page_.summary.round) : 100;
    const Rect sheet = canvas.bounds().centered({std::min(screen.width, widest), screen.height});
    const Rect head = sheet.inset(1, 0);
    const Frame frame{footer_of(sheet), canvas.bounds()};
    if (!tournament_.has_come()) {
        canvas.write(head.row(0), {{"Tournament " + tournament_.code().str(), strong}});
        return frame;
    }
    const int code_width = text::width(tournament_.code().str());
    canvas.write({head.x, head.y, head.width - code_width - 1, 1}, {{page_.summary.terms.name, strong}});
    canvas.write(head.row(0), {{tournament_.code().str(), faint}}, Align::right);
    canvas.write(
        head.row(1),
        {{terms_text(page_.summary.terms, context_.variants()) + (page_.published ? ", published" : ""), faint}});
    const bool is_stuck = page_.summary.status == TournamentStatus::stuck;
    canvas.write(head.row(2), {{tournament_.status(), is_stuck ? look.palette().warning : Style{}}});
    canvas.write(head.row(3), {{advice(), strong}});
    const int tabs = screen.height >= 24 ? 5 : 4;
    draw_tabs(canvas, head.row(tabs), look);
    const Rect body{sheet.x, tabs + 1, sheet.width, screen.height - tabs - 3};
    if (cursor_.view() == TournamentView::chat) {
        chat_.draw(canvas, body.inset(1, 0));
    } else {
        draw_table(canvas, body, look);
    }
    return frame;
}

KeyHints TournamentPainter::hints() const {
    KeyHints keys{{'m', "menu"}, {Key::tab, "view"}};
    if (context_.session().is_organiser()) std::ranges::move(organisers_hints(), std::back_inserter(keys));
    const bool is_in = page_.you && page_.you->attendance == proto::Attendance::present;
    const bool is_open = page_.summary.status != TournamentStatus::finished;
    if (is_open && !is_in) keys.emplace_back('e', page_.you ? "come back" : "enter");
    if (cursor_.game()) keys.emplace_back(Key::enter, "watch");
    const bool has_rounds = cursor_.view() == TournamentView::pairings || cursor_.view() == TournamentView::crosstable;
    if (has_rounds && page_.summary.round > 1) keys.emplace_back("Left Right", "round");
    keys.insert(keys.end(), {{'c', "chat"}, {Key::escape, "back"}});
    if (is_open && is_in) keys.emplace_back('p', "pause");
    keys.insert(keys.end(), {{'P', "projector"}, {'?', "keys"}});
    return keys;
}

std::string TournamentPainter::advice() const {
    const TournamentStatus status = page_.summary.status;
    if (status == TournamentStatus::stuck) {
        if (!context_.session().is_organiser()) return "The organiser will pair by hand, or end the event.";
        return fmt::format("{} pairs two by hand; {} ends the event.", context_.way_to("seat"), context_.way_to("end"));
    }
    if (status == TournamentStatus::finished) return own_text(page_);
    const std::string press = (context_.is_text_mode() ? "Type " : "Press ") + context_.way_to("enter");
    if (!page_.you) return page_.summary.terms.over_the_board ? "" : press + " to take part.";
    if (page_.you->attendance == proto::Attendance::present) return own_text(page_);
    return fmt::format("{} {} to come back.", own_text(page_), press);
}

std::vector<std::string> TournamentPainter::lines() const {
    const Table shown = table();
    std::vector<std::string> told = shown.rows.empty() ? std::vector{why_empty()} : shown.lines();
    if (cursor_.view() == TournamentView::pairings && !shown.rows.empty())
        told.insert(told.begin(), fmt::format("Round {}.", page_.round));
    if (!unpaired().empty()) told.push_back(unpaired());
    if ((page_.page + 1) * proto::TournamentPage::most_rows < cursor_.row_count())
        told.push_back(fmt::format("Type page {} for more.", page_.page + 2));
    return told;
}

void TournamentPainter::draw_tabs(Canvas& canvas, Rect row, const Appearance& look) const {
    Line tabs;
    for (const TournamentView view : values_of(cursor_.view())) {
        const bool is_shown = view == cursor_.view();
        const bool has_round = view == TournamentView::pairings && page_.round > 0 && !is_arena(page_.summary);
        const std::string label = has_round ? fmt::format("Round {}", page_.round) : text::capitalized(name_of(view));
        tabs.push_back(
            {is_shown ? "[" + label + "]" : " " + label + " ", is_shown ? look.palette().highlight : Style{}});
    }
    canvas.fill(row, look.either(U'─', '-'), faint);
    if (cursor_.row_count() > 0)
        canvas.write(row, {{fmt::format(" {} of {}", cursor_.row() + 1, cursor_.row_count()), faint}}, Align::right);
    canvas.write(row, tabs);
    canvas.add_target({row.x, row.y, width_of(tabs), 1}, Key::tab);
}

void TournamentPainter::draw_table(Canvas& canvas, Rect area, const Appearance& look) const {
    if (const std::string waiting = unpaired(); !waiting.empty())
        area.height -= draw_message(canvas, area.inset(1, 0).row(area.height - 1), waiting, {});
    const Table shown = table();
    if (shown.rows.empty()) return canvas.write(area.row(area.height / 2), {{why_empty(), faint}}, Align::center);
    Table::Focus focus{.row = cursor_.row_in_page()};
    const int visible = area.height - 1;
    const int last_top = std::max(static_cast<int>(shown.rows.size()) - visible, 0);
    focus.first_row =
        static_cast<std::size_t>(std::clamp(static_cast<int>(focus.row.value_or(0)) - visible / 2, 0, last_top));
    if (cursor_.view() == TournamentView::crosstable && cursor_.round() > 0)
        focus.column = shown.fixed_columns + static_cast<std::size_t>(cursor_.round() - 1);
    shown.draw(canvas, area, focus, look);
}

Table TournamentPainter::table() const {
    const TableDetail detail =
        context_.session().is_organiser() ? TableDetail::for_organisers : TableDetail::for_players;
    if (cursor_.view() == TournamentView::pairings) return pairings_table(page_, detail);
    return cursor_.view() == TournamentView::crosstable ? crosstable(page_) : standings_table(page_, detail);
}

std::string TournamentPainter::why_empty() const {
    return cursor_.view() == TournamentView::pairings ? "Nobody has been paired yet." : "Nobody has entered yet.";
}

std::string TournamentPainter::unpaired() const {
    if (cursor_.view() != TournamentView::pairings || page_.unpaired.empty()) return "";
    std::vector<std::string> names;
    std::ranges::transform(page_.unpaired, std::back_inserter(names), short_name);
    return fmt::format("Without a board: {}.", fmt::join(names, ", "));
}

KeyHints TournamentPainter::organisers_hints() const {
    const bool has_rounds = !is_arena(page_.summary);
    switch (page_.summary.status) {
        case TournamentStatus::entering:
            if (!has_rounds) return {{'g', "start"}};
            return {{'a', "add"}, {'r', "pair"}, {'g', "start"}};
        case TournamentStatus::paired: return {{'g', "start"}, {'x', "change"}, {'S', "print"}};
        case TournamentStatus::playing:
            if (cursor_.board() == nullptr || !page_.summary.terms.over_the_board) return {};
            return {{'1', "White won"}, {'=', "draw"}, {'0', "Black won"}, {Key::enter, "other"}};
        case TournamentStatus::between_rounds: return {{'r', "pair"}, {'g', "start"}};
        case TournamentStatus::stuck: return {{'x', "pair by hand"}, {'E', "end"}};
        case TournamentStatus::finished: break;
    }
    return {{'S', "export"}};
}

}  // namespace chess::client
