#include "client/screens/variants/variants.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/core/stack/board_screen.hpp"
#include "client/core/stack/menu_screen.hpp"
#include "client/model/wording/variant_text.hpp"
#include "client/screens/variants/rules_screen.hpp"
#include "client/widgets/game/board_view.hpp"

namespace chess::client {
namespace {

void choose_for_next_games(Context& context, const proto::VariantName& variant) {
    context.options().variant = variant;
    context.say(fmt::format("Your next games: {}.", context.variants().title_of(variant)));
}

/// The variants on offer, with the start and the rules of the highlighted one beside them.
class VariantsScreen final : public MenuScreen {
public:
    explicit VariantsScreen(Context& context) : MenuScreen(context) {
        const std::vector<const Variant*> all = context.variants().all();
        const auto chosen = std::ranges::find(all, context.variants().find(context.options().variant));
        if (chosen != all.end()) set_row(static_cast<std::size_t>(chosen - all.begin()));
    }

    const Variant& highlighted_variant() const {
        const std::vector<const Variant*> all = context().variants().all();
        return *all[std::min(row(), all.size() - 1)];
    }

private:
    std::string title() const override { return "Variants"; }
    std::string remark() const override { return "For the games that you ask for next."; }

    KeyHints hints() const override {
        return {{"Arrows", "choose"}, {Key::enter, "take"}, {'v', "rules"}, {Key::escape, "back"}};
    }

    Menu items() const override {
        Menu menu;
        for (bool was_built_in = true; const Variant* variant : context().variants().all()) {
            const auto choose = [this, name = proto::VariantName(*variant)] {
                context().screens().close(*this);
                choose_for_next_games(context(), name);
            };
            const bool is_built_in = variant->house_rules() == nullptr;
            menu.push_back({.label = variant->title(),
                            .choose = choose,
                            .starts_group = std::exchange(was_built_in, is_built_in) != is_built_in});
        }
        return menu;
    }

    Frame draw(Canvas& canvas, const Appearance& look) const override {
        constexpr int list_width = 26;
        const Size screen = canvas.size();
        if (screen.width < 64 || screen.height < 20) return MenuScreen::draw(canvas, look);
        const Rect sheet = canvas.bounds().centered({std::min(screen.width, 78), std::min(screen.height, 26)});
        canvas.write(sheet.row(0), {{title(), strong}}, Align::center);
        canvas.write(sheet.row(1), {{remark(), faint}}, Align::center);
        const Rect list{sheet.x, sheet.y + 3, list_width, sheet.height - 5};
        draw_menu(canvas, list, items(), row(), look);
        draw_preview(canvas, {list.right() + 3, list.y, sheet.width - list_width - 4, list.height}, look);
        return {footer_of(sheet), canvas.bounds()};
    }

    void draw_preview(Canvas& canvas, Rect area, const Appearance& look) const {
        const Variant& variant = highlighted_variant();
        const Layout small{.square = {3, 1}, .board = {area.x + 2, area.y, 3 * board::side_length, board::side_length}};
        BoardView({.position = variant.start()}, small, look).draw(canvas);

        std::string words = rules_text(variant);
        for (const Piece* piece : unusual_pieces(variant))
            words += fmt::format(" {}: {}", name_and_letter(*piece), piece->description());
        const std::vector<std::string> lines = wrap(words, area.width);
        const Rect room{area.x, small.board.bottom() + 2, area.width, area.bottom() - small.board.bottom() - 2};
        for (int y = 0; y < std::min(room.height, static_cast<int>(lines.size())); ++y) {
            const bool is_cut = y + 1 == room.height && std::ssize(lines) > room.height;
            canvas.write(room.row(y),
                         {is_cut ? Span{"v shows the rest.", faint} : Span{lines[static_cast<std::size_t>(y)], {}}});
        }
    }
};

void list_variants(Context& context) {
    context.cover_with<VariantsScreen>();
}

void choose_typed_variant(Context& context, const std::string& typed) {
    const auto variant = context.variants().find_typed(typed);
    if (!variant) return context.warn(variant.error());
    choose_for_next_games(context, **variant);
}

void show_typed_rules(Context& context, const std::string& typed) {
    const auto variant = context.variants().find_typed(typed.empty() ? context.options().variant.str() : typed);
    if (!variant) return context.warn(variant.error());
    show_rules(context, **variant);
}

void show_rules_at_board(BoardScreen& screen, const std::string& typed) {
    if (!typed.empty()) return show_typed_rules(screen.context(), typed);
    show_rules(screen.context(), screen.shown_position().variant());
}

}  // namespace

void add_variants(Features& features) {
    features.commands.add_everywhere({
        {"variants", {}, "List them, to choose one", list_variants},
        {"variant NAME", {}, "Choose one for your next games", choose_typed_variant},
        {"rules [NAME]", {}, "Show a variant's rules", show_typed_rules},
    });
    features.commands.add<BoardScreen>(
        "at a board", {{"rules [NAME]", {key('v')}, "Show this game's rules and pieces", show_rules_at_board}});
    features.commands.add<VariantsScreen>("in the list of variants",
                                          {{"", {key('v')}, "Show its rules and pieces", [](VariantsScreen& list) {
                                                show_rules(list.context(), list.highlighted_variant());
                                            }}});
    add_rules_commands(features.commands);
}

}  // namespace chess::client
