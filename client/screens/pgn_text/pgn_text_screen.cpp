#include "client/screens/pgn_text/pgn_text_screen.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "client/core/game_link.hpp"

namespace chess::client {

namespace {

/// From the left edge and with no frame, so that selecting it in the terminal takes nothing else.
class PgnTextScreen final : public Screen {
public:
    PgnTextScreen(Context& context, std::string pgn, std::optional<std::string> link)
        : Screen(context), pgn_(std::move(pgn)), link_(std::move(link)) {}

    void scroll(int direction) {
        constexpr int step = 10;
        const auto rows = static_cast<int>(lines_at(smallest_screen.width).size());
        first_row_ = std::clamp(first_row_ + direction * step, 0, (rows - 1) / step * step);
    }

private:
    KeyHints hints() const override {
        return {{"Shift and the mouse", "select"}, {"Up Down", "scroll"}, {Key::escape, "back"}};
    }

    Frame draw(Canvas& canvas, const Appearance& /*look*/) const override {
        const Rect page = canvas.bounds();
        const std::vector<std::string> lines = lines_at(page.width);
        const int rows = std::min(page.height - 3, static_cast<int>(lines.size()));
        const int first = std::min(first_row_, static_cast<int>(lines.size()) - rows);
        for (int row = 0; row < rows; ++row)
            canvas.write(page.row(row), {{lines[static_cast<std::size_t>(first + row)], {}}});
        if (first + rows < std::ssize(lines)) canvas.write(page.row(rows), {{" Down for more ", strong}}, Align::right);
        const Footer footer = footer_of(page);
        if (link_) canvas.write(footer.status, {{"To download it: " + *link_, faint}});
        return {footer, page};
    }

    std::vector<std::string> lines_at(int width) const {
        std::vector<std::string> lines;
        for (const std::string_view line : text::split(pgn_, "\n")) {
            const bool ends_tags = !lines.empty() && lines.back().ends_with("\"]") && !line.starts_with('[');
            if (ends_tags) lines.emplace_back();
            std::ranges::move(wrap(text::printable(line), width), std::back_inserter(lines));
        }
        return lines;
    }

    std::string pgn_;
    std::optional<std::string> link_;
    int first_row_ = 0;
};

void show_pgn(const Screen& screen) {
    Context& context = screen.context();
    const proto::GameCode game = screen.chosen_game().value_or(proto::GameCode());
    context.send(proto::GetPgn{game}, {[&context, game](const proto::PgnReply& reply) {
                     if (context.is_text_mode()) return context.say(reply.pgn);
                     if (context.screens().find<PgnTextScreen>() != nullptr) return;
                     const auto link = link_to(game, context.session().invite().value_or(proto::Invite()));
                     context.screens().push(std::make_unique<PgnTextScreen>(context, reply.pgn, link));
                 }});
}

}  // namespace

void add_pgn_text(Features& features) {
    features.commands.add<Screen>("at a board, or on a game in a list",
                                  {{"pgn", {key('S')}, "Show this game as PGN, to copy", show_pgn}},
                                  [](const Screen& screen) { return screen.chosen_game().has_value(); });
    features.commands.add<PgnTextScreen>(
        "at that text",
        {{"", {Key::up, key('k'), Key::page_up}, "Scroll up", [](PgnTextScreen& text) { text.scroll(-1); }},
         {"", {Key::down, key('j'), Key::page_down}, "Scroll down", [](PgnTextScreen& text) { text.scroll(1); }}});
}

}  // namespace chess::client
