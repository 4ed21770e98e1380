#include "client/screens/variants/rules_screen.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "client/model/wording/variant_text.hpp"
#include "client/screens/variants/piece_card.hpp"
#include "client/widgets/box.hpp"

namespace chess::client {
namespace {

class RulesScreen final : public Screen {
public:
    RulesScreen(Context& context, const Variant& variant)
        : Screen(context), board_(variant), pieces_(unusual_pieces(variant)) {}

    void scroll(int direction) { first_ = std::clamp<std::ptrdiff_t>(first_ + direction, 0, std::ssize(pieces_)); }

private:
    KeyHints hints() const override {
        if (pieces_.empty()) return {{Key::escape, "back"}};
        return {{"Up Down", "scroll"}, {Key::escape, "back"}};
    }

    Frame draw(Canvas& canvas, const Appearance& look) const override {
        const int width = std::min(canvas.size().width, 72);
        const int inside_width = width - 4;
        const auto rules = first_ == 0 ? wrap(rules_text(board_.variant()), inside_width) : std::vector<std::string>();
        std::vector<PieceCard> cards;
        int rows = first_ == 0 ? static_cast<int>(rules.size()) : -1;
        for (const Piece* piece : std::span(pieces_).subspan(static_cast<std::size_t>(first_ - (first_ > 0 ? 1 : 0))))
            rows += 1 + cards.emplace_back(*piece, inside_width, look).height();

        const Rect page = canvas.bounds().centered({width, std::min(canvas.size().height, rows + 4)});
        const Rect inside = draw_box(canvas, {page.x, page.y, page.width, page.height - 2}, board_.variant().title(),
                                     {inside_width, page.height - 4}, look);
        canvas.add_target(canvas.bounds(), Key::escape);
        int y = 0;
        for (const std::string& line : rules) {
            if (y < inside.height) canvas.write(inside.row(y++), {{line, {}}});
        }
        for (const PieceCard& card : cards) {
            if (y > 0) ++y;
            card.draw(canvas, {inside.x, inside.y + y, inside.width, inside.height - y});
            y += card.height();
        }
        if (rows > inside.height && first_ < std::ssize(pieces_))
            canvas.write(inside.row(inside.height), {{" Down for more ", strong}}, Align::right);
        return {footer_of(page), canvas.bounds()};
    }

    Position board_;  ///< Keeps a house variant alive.
    std::vector<const Piece*> pieces_;

    /// What is at the top: 0 for the rules, and then each piece. Only the view knows how many rows they take.
    std::ptrdiff_t first_ = 0;
};

}  // namespace

void show_rules(Context& context, const Variant& variant) {
    if (context.is_text_mode()) return context.say(rules_report(variant));
    context.cover_with<RulesScreen>(variant);
}

void add_rules_commands(CommandTable& commands) {
    commands.add<RulesScreen>(
        "at the rules",
        {
            {"", {Key::up, key('k'), Key::page_up}, "The piece before", [](RulesScreen& rules) { rules.scroll(-1); }},
            {"", {Key::down, key('j'), Key::page_down}, "The next piece", [](RulesScreen& rules) { rules.scroll(1); }},
            {"", {key('v'), Key::enter, key(' ')}, "Close them", [](RulesScreen& rules) { rules.context().leave(); }},
        });
}

}  // namespace chess::client
