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
        {Id::lobby, "Lobby", "seeks, games and players"},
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

std::vector<MenuItem> lobby_menu(const proto::LobbyPage& page) {
    using Id = MenuItem::Id;
    constexpr std::array titles{"Open seeks", "Games in progress", "Players online"};
    const char* title = titles.at(static_cast<std::size_t>(page.place.list));
    std::vector<MenuItem> menu{{.id = Id::list,
                                .label = "Lobby",
                                .detail = page.total < 0 ? title : fmt::format("{}: {}", title, page.total),
                                .adjustable = true}};
    for (const proto::LobbyEntry& entry : page.entries) {
        MenuItem item{.id = Id::entry, .starts_group = menu.size() == 1};
        for (const proto::PlayerInfo& player : entry.players)
            item.label.append(item.label.empty() ? "" : " - ").append(player.name);
        if (entry.variant) item.detail = describe(proto::Seek{entry.clock, *entry.variant});
        menu.push_back(std::move(item));
    }
    if (page.more && !page.entries.empty()) menu.push_back({Id::next_page, "Next page"});
    if (page.place.after > 0) menu.push_back({Id::first_page, "First page"});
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
