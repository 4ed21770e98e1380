#include "client/model/menu.hpp"

#include <utility>

#include <fmt/core.h>

namespace chess::client {

std::vector<MenuItem> home_menu(const Model& model) {
    using Id = MenuItem::Id;
    std::vector<MenuItem> menu{
        {.id = Id::play,
         .label = "Play now",
         .detail = describe(proto::Seek{.clock = model.pace, .variant = model.variant}),
         .adjustable = true},
        {Id::create, "Create a game", "get a code for a friend"},
        {Id::join, "Join by code"},
        {Id::watch, "Watch by code"},
    };
    for (bool first = true; const MyGames::Entry& game : model.games.sorted()) {
        menu.push_back({.id = Id::game,
                        .label = game.title(),
                        .detail = fmt::format("{}  {}", game.turn(), game.code.str()),
                        .starts_group = std::exchange(first, false),
                        .game = game.code});
    }
    menu.insert(menu.end(), {
                                {.id = Id::pace,
                                 .label = "Time (Enter to type one)",
                                 .detail = describe(model.pace),
                                 .adjustable = true,
                                 .starts_group = true},
                                {.id = Id::variant,
                                 .label = "Variant",
                                 .detail = text::capitalized(name_of(model.variant)),
                                 .adjustable = true},
                                {.id = Id::seat,
                                 .label = "Colour, if you create",
                                 .detail = text::capitalized(name_of(model.seat)),
                                 .adjustable = true},
                                {.id = Id::settings, .label = "Settings", .starts_group = true},
                                {Id::quit, "Quit"},
                            });
    return menu;
}

std::vector<MenuItem> settings_menu(const Settings& settings) {
    std::vector<MenuItem> menu;
    for (const SettingField& field : setting_fields()) {
        const std::string value = field.get(settings);
        menu.push_back({.id = MenuItem::Id::setting,
                        .label = std::string(field.label),
                        .detail = value.empty() ? "default" : value,
                        .adjustable = !field.choices.empty(),
                        .setting = &field});
    }
    return menu;
}

std::string describe(const proto::Seek& kind) {
    return describe(kind.clock) +
           (kind.variant == Variant::standard ? "" : ", " + text::capitalized(name_of(kind.variant)));
}

}  // namespace chess::client
