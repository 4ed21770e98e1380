#include "client/model/menu.hpp"

#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/model/ratings_text.hpp"

namespace chess::client {

namespace {

using Id = MenuItem::Id;

std::vector<MenuItem> ways_to_play(const Model& model) {
    std::vector<MenuItem> ways{
        {.id = Id::computer,
         .label = "Play the computer",
         .detail = fmt::format("Level {}", model.settings.level.number()),
         .adjustable = true,
         .command = "computer"},
        {.label = "Two at one keyboard", .command = "local"},
    };
    if (model.is_offline()) return ways;
    ways.insert(ways.begin(),
                {
                    {.id = Id::play, .label = "Play now", .detail = describe(model.wish()), .adjustable = true},
                    {.label = "Create a game", .detail = "get a code for a friend", .command = "create"},
                    {Id::join, "Join by code"},
                    {Id::watch, "Watch by code"},
                    {.label = "Lobby", .detail = "seeks, games and players", .command = "lobby"},
                    {.label = "Challenge a player", .command = "challenge"},
                });
    return ways;
}

std::vector<MenuItem> other_places(const Model& model) {
    if (model.is_offline())
        return {{.label = "History", .starts_group = true, .command = "history"},
                {.label = "Go online", .command = "online"}};
    return {
        {.id = Id::rated, .label = "Rated", .detail = model.wish().rated ? "Yes" : "No", .adjustable = true},
        {.label = "Profile",
         .detail = model.me.account ? "ratings, password, log out" : "register or log in",
         .starts_group = true,
         .command = "profile"},
        {.label = "History", .command = "history"},
        {.label = "Leaderboard", .command = "leaders"},
        {.label = "Offline games", .command = "offline"},
    };
}

}  // namespace

std::vector<MenuItem> home_menu(const Model& model) {
    std::vector<MenuItem> menu = ways_to_play(model);
    const std::size_t first_game = menu.size();
    for (const proto::Challenged& challenge : model.challenges) {
        menu.push_back({.label = "From " + tagged_name(challenge.from),
                        .detail = describe(challenge.kind),
                        .command = "join " + challenge.game.str(),
                        .game = challenge.game});
    }
    for (const MyGames::Entry& game : model.games.sorted()) {
        menu.push_back({.label = game.title(),
                        .detail = fmt::format("{}  {}", game.turn(), game.code.str()),
                        .command = "join " + game.code.str()});
    }
    if (menu.size() > first_game) menu[first_game].starts_group = true;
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
                                 .label = "Colour, if you choose",
                                 .detail = text::capitalized(name_of(model.seat)),
                                 .adjustable = true},
                            });
    std::ranges::move(other_places(model), std::back_inserter(menu));
    menu.insert(menu.end(), {{.label = "Settings", .command = "settings"}, {.label = "Quit", .command = "quit"}});
    return menu;
}

std::vector<MenuItem> lobby_menu(const proto::LobbyPage& page) {
    constexpr std::array titles{"Open seeks", "Games in progress", "Players online"};
    const char* title = titles.at(static_cast<std::size_t>(page.place.list));
    std::vector<MenuItem> menu{{.id = Id::list,
                                .label = "Lobby",
                                .detail = page.total < 0 ? title : fmt::format("{}: {}", title, page.total),
                                .adjustable = true}};
    for (const proto::LobbyEntry& entry : page.entries) {
        MenuItem item{.id = Id::entry, .starts_group = menu.size() == 1};
        for (const proto::PlayerInfo& player : entry.players)
            item.label.append(item.label.empty() ? "" : " - ").append(tagged_name(player));
        if (entry.variant) item.detail = describe(proto::Seek{entry.clock, *entry.variant, entry.rated});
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
           (kind.variant == Variant::standard ? "" : ", " + text::capitalized(name_of(kind.variant))) +
           (kind.rated ? ", rated" : "");
}

}  // namespace chess::client
