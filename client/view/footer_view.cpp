#include "client/view/footer_view.hpp"

#include <fmt/format.h>

#include "client/model/alerts.hpp"
#include "client/model/ratings_text.hpp"
#include "client/model/status.hpp"

namespace chess::client {
namespace {

void draw_status(Canvas& canvas, Rect row, const Table& table, bool offline) {
    const Line turn{{turn_text(table, offline), {.bold = table.may_move() || table.game().is_finished()}}};
    const Line cursor{{cursor_text(table), {}}};
    canvas.write(row, turn);
    if (width_of(turn) + 1 + width_of(cursor) <= row.width) canvas.write(row, cursor, Align::right);
}

void draw_message(Canvas& canvas, Rect row, const std::string& text, const Style& style) {
    // A long message grows upwards, so that its cause is never cut off.
    constexpr std::size_t most_lines = 5;
    const std::string padding = style == Style{} ? "" : " ";
    std::vector<std::string> lines = wrap(text, row.width - 2 * text::width(padding));
    lines.resize(std::min(lines.size(), most_lines));
    for (int offset = 1 - static_cast<int>(lines.size()); const std::string& line : lines) {
        const Rect target = row.row(offset++);
        canvas.fill(target, ' ');
        canvas.write(target, {{padding, style}, {line, style}, {padding, style}});
    }
}

void draw_hints(Canvas& canvas, Rect row, const Model& model) {
    Line line;
    for (const Hint& hint : key_hints(model)) {
        const Line addition{{hint.keys, strong}, {" " + hint.meaning, faint}};
        if (width_of(line) + width_of(addition) > row.width) break;
        if (hint.on_click) canvas.add_target({row.x + width_of(line), row.y, width_of(addition), 1}, *hint.on_click);
        line.insert(line.end(), addition.begin(), addition.end());
        if (width_of(line) + 2 <= row.width) line.push_back({"  ", {}});
    }
    canvas.write(row, line);
}

void draw_prompt(Canvas& canvas, Rect row, const Prompt& prompt) {
    const Span label{prompt_label(prompt), strong};
    const int room = row.width - width_of({label}) - 3;
    // Text that would push the caret out of sight scrolls off to the left.
    const std::u32string before = text::decode(prompt.line.before_caret());
    std::size_t hidden = 0;
    while (hidden < before.size() && text::width(text::encode(before.substr(hidden))) > room) ++hidden;

    canvas.write(row, {label, {text::encode(text::decode(prompt.line.text()).substr(hidden)), {}}});
    canvas.set_caret(Point{.x = row.x + width_of({label, {text::encode(before.substr(hidden)), {}}}), .y = row.y});
}

}  // namespace

void draw_footer(Canvas& canvas, const Footer& footer, const Model& model, const Look& look, Instant now) {
    if (model.table && model.shows_board()) {
        draw_status(canvas, footer.status, *model.table, model.is_offline());
        if (const auto lines = aftermath_lines(*model.table); footer.shows_chat && !lines.empty()) {
            draw_message(canvas, footer.status,
                         fmt::format("{}. {}", model.table->game().verdict(), fmt::join(lines, ". ")), {});
        }
    }
    const std::vector<std::string> pressing = alerts(model, now);
    if (!model.message.text.empty() && (!model.message.is_chat || (footer.shows_chat && pressing.empty()))) {
        draw_message(canvas, footer.message, model.message.text,
                     model.message.is_warning ? look.palette().warning : Style{});
    } else if (!pressing.empty()) {
        draw_message(canvas, footer.message, pressing.front(),
                     model.link == Link::online ? look.palette().highlight : look.palette().warning);
    }
    if (model.prompt && std::holds_alternative<std::monostate>(model.dialog)) {
        draw_prompt(canvas, footer.keys, *model.prompt);
    } else {
        draw_hints(canvas, footer.keys, model);
    }
}

Footer footer_of(Rect page) {
    const Rect line{page.x + 1, page.bottom() - 2, page.width - 1, 1};
    return {.status = line, .message = line, .keys = line.row(1)};
}

}  // namespace chess::client
