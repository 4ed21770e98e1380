#include "client/screens/settings/settings_screen.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include <fmt/format.h>

#include "client/core/dialogs/prompt.hpp"
#include "client/core/stack/menu_screen.hpp"
#include "client/model/input/cycle.hpp"
#include "client/widgets/game/board_view.hpp"

namespace chess::client {

namespace {

bool is_offered(const SettingField& field, const Context& context) {
    return field.is_portable() || context.features().has_own_machine;
}

/// Returns false, and tells the player, if the value will not do.
bool change_setting(Context& context, const SettingField& field, const std::string& value) {
    const auto expected = field.set(context.settings(), value);
    if (expected) context.warn(fmt::format("For {}, give {}.", field.key, *expected));
    return !expected;
}

/// Every piece in both colours, and most of the marks, on the top two ranks.
BoardScene sample() {
    using namespace board::literals;
    BoardScene scene{.position = Position(),
                     .cursor = "h8"_sq,
                     .selected = "g7"_sq,
                     .targets = "h7"_sq,
                     .last_move = SquareSet("a8"_sq) | "b8"_sq};
    for (const Color color : both_colors) {
        for (int file = 1; const auto& entry : orthodox_pieces().of(color))
            scene.position.put({file++, color == Color::white ? 6 : 7}, *entry.piece);
    }
    return scene;
}

/// The settings, over two ranks of a board as it would look in this window.
class SettingsScreen final : public MenuScreen {
public:
    explicit SettingsScreen(Context& context) : MenuScreen(context) {}

private:
    std::string title() const override { return "Settings"; }
    KeyHints hints() const override { return {{"Arrows", "choose and change"}, {Key::escape, "done"}}; }

    Frame draw(Canvas& canvas, const Appearance& look) const override {
        const Size screen = canvas.size();
        const Layout layout = layout_for(screen, look);
        Canvas whole_board(screen);
        BoardView(sample(), layout, look).draw(whole_board);
        const Rect preview{layout.board.x, layout.board.y, layout.board.width,
                           2 * layout.square.height + (layout.half_row_down ? 1 : 0)};

        const Menu menu = items();
        const int menu_rows = std::min(height_of(menu), screen.height - preview.height - 3);
        const int gap = screen.height >= height_of(menu) + preview.height + 6 ? 1 : 0;
        const Rect page =
            canvas.bounds().centered({std::min(screen.width, 64), menu_rows + preview.height + 3 + 3 * gap});
        canvas.write(page.row(0), {{title(), strong}}, Align::center);
        const Rect rows{page.x, page.y + 1 + gap, page.width, menu_rows};
        draw_menu(canvas, rows, menu, row(), look);
        canvas.copy(whole_board, preview, {(screen.width - preview.width) / 2, rows.bottom() + gap});
        return {footer_of(page), canvas.bounds()};
    }

    Menu items() const override {
        Menu menu;
        for (Context& shared = context(); const SettingField& field : setting_fields()) {
            if (!is_offered(field, shared)) continue;
            const std::string value = field.get(shared.settings());
            const auto change = [&shared, &field](const std::string& wanted) {
                return change_setting(shared, field, wanted);
            };
            MenuItem& item = menu.emplace_back(MenuItem{std::string(field.label), value.empty() ? "default" : value});
            if (field.choices.empty()) {
                item.choose = [=, &shared, &field] {
                    shared.screens().show(
                        std::make_unique<Prompt>(shared, text::capitalized(field.key) + ": ", change, value));
                };
            } else {
                const auto index =
                    static_cast<std::size_t>(std::ranges::find(field.choices, value) - field.choices.begin());
                item.adjust = [=, &field](int direction) {
                    change(field.choices[stepped(index, direction, field.choices.size())]);
                };
            }
        }
        return menu;
    }
};

void show_settings(Context& context) {
    if (context.is_text_mode()) {
        std::string lines;
        for (const SettingField& field : setting_fields()) {
            if (is_offered(field, context)) lines += fmt::format("{}: {}\n", field.key, field.get(context.settings()));
        }
        context.say(lines);
    } else if (const auto* open = context.screens().find<SettingsScreen>()) {
        context.screens().close(*open);
    } else {
        context.screens().push(std::make_unique<SettingsScreen>(context));
    }
}

void set_setting(Context& context, const std::string& arguments) {
    const TypedCommand words(arguments);
    const SettingField* field = find_setting(words.name);
    if (field == nullptr || !is_offered(*field, context))
        return context.warn(
            fmt::format("There is no setting {}. Type settings to see them.", text::quoted(words.name)));
    if (!change_setting(context, *field, words.arguments)) return;
    const bool is_in_vain = field->key == "rated" && context.settings().rated && !context.session().me().account;
    context.say(fmt::format("{}: {}{}", field->key, field->get(context.settings()),
                            is_in_vain ? ", once you register or log in" : ""));
}

}  // namespace

void add_settings(Features& features) {
    features.commands.add_everywhere({
        {"settings", {key('s')}, "Show the settings, or close them", show_settings},
        {"set KEY VALUE", {}, "Change a setting", set_setting},
    });
}

}  // namespace chess::client
