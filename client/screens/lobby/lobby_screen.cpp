#include "client/screens/lobby/lobby_screen.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "client/core/stack/menu_screen.hpp"
#include "client/model/input/cycle.hpp"
#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/widgets/title_page.hpp"

namespace chess::client {

namespace {

using proto::LobbyList;

void look_at_lobby(Context& context, const proto::LookAtLobby& place);

/// One page of one list, which the server keeps up to date for as long as this is open.
class LobbyScreen final : public MenuScreen {
public:
    explicit LobbyScreen(Context& context) : MenuScreen(context) {}

    void turn_to(const proto::LookAtLobby& place) {
        page_ = {.place = place};
        has_come_ = false;
        set_row(0);
    }

    std::optional<proto::LookAtLobby> next_page() const {
        if (!page_.more || page_.entries.empty()) return std::nullopt;
        return proto::LookAtLobby{page_.place.list, page_.entries.back().number};
    }

private:
    Frame draw(Canvas& canvas, const Appearance& look) const override {
        // It keeps its height, so that it does not jump as entries come and go.
        const auto [body, footer] = draw_title_page(canvas, "Terminal Chess", context().session().greeting(),
                                                    static_cast<int>(proto::LobbyPage::most_entries) + 4, look);
        draw_menu(canvas, body, items(), row(), look);
        if (has_come_ && page_.total == 0)
            canvas.write(body.row(3), {{"Nothing here just now. The list is live.", faint}}, Align::center);
        return {footer, canvas.bounds()};
    }

    KeyHints hints() const override {
        return {{"Left Right", "list"}, {Key::enter, "play or watch"}, {Key::escape, "back"}};
    }

    std::vector<std::string> describe() const override {
        if (!has_come_) return {};
        std::string list = title() + ".";
        for (int number = 0; const proto::LobbyEntry& entry : page_.entries) {
            const MenuItem item = item_for(entry);
            list += fmt::format(" {}. {}{}{}.", ++number, item.label, item.detail.empty() ? "" : ", ", item.detail);
        }
        return {list + (page_.more ? " Type lobby more for the rest." : "")};
    }

    void on_event(const proto::Notice& event) override {
        const auto* page = std::get_if<proto::LobbyPage>(&event);
        if (page == nullptr || page->place != page_.place) return;
        // The highlight stays on its entry, so that Enter does not take another that moved up.
        if (row() > 0 && row() <= page_.entries.size()) {
            const auto same =
                std::ranges::find(page->entries, page_.entries[row() - 1].number, &proto::LobbyEntry::number);
            set_row(same == page->entries.end() ? 0 : static_cast<std::size_t>(same - page->entries.begin()) + 1);
        } else if (page->entries.size() != page_.entries.size()) {
            set_row(0);
        }
        page_ = *page;
        has_come_ = true;
    }

    void on_link(LinkChange change) override {
        if (change == LinkChange::welcomed) context().send(page_.place);
    }

    void on_closed() override {
        if (context().session().is_online()) context().send(proto::LeaveLobby{});
    }

    std::string title() const override {
        const char* name = std::array{"Open seeks", "Games in progress", "Players online"}.at(
            static_cast<std::size_t>(page_.place.list));
        return has_come_ ? fmt::format("{}: {}", name, page_.total) : name;
    }

    Menu items() const override {
        const auto turning_to = [this](const proto::LookAtLobby& place) {
            return [this, place] { look_at_lobby(context(), place); };
        };
        Menu menu{{"Lobby", title(), {}, [this](int direction) {
                       LobbyList list = page_.place.list;
                       cycle(list, direction);
                       look_at_lobby(context(), {list});
                   }}};
        for (const proto::LobbyEntry& entry : page_.entries) menu.push_back(item_for(entry));
        if (const auto next = next_page()) menu.push_back({"Next page", "", turning_to(*next)});
        if (page_.place.after > 0) menu.push_back({"First page", "", turning_to({page_.place.list})});
        if (menu.size() > 1) menu[1].starts_group = true;
        return menu;
    }

    MenuItem item_for(const proto::LobbyEntry& entry) const {
        MenuItem item{.choose = [this, entry] { take_up(entry); }};
        for (const proto::PlayerInfo& player : entry.players)
            item.label.append(item.label.empty() ? "" : " - ").append(tagged_name(player));
        if (entry.variant) item.detail = context().describe({entry.clock, *entry.variant, entry.rated, entry.days});
        item.needs_detail = entry.variant && *entry.variant != Variant::standard;
        return item;
    }

    void take_up(const proto::LobbyEntry& entry) const {
        const bool is_seek = page_.place.list == LobbyList::seeks;
        if (entry.game) {
            context().run((is_seek ? "join " : "watch ") + entry.game->str());
        } else if (is_seek) {
            context().games().start_by(proto::AcceptSeek{entry.number});
        } else if (!entry.players.empty()) {
            context().run("challenge " + entry.players.front().name);
        }
    }

    proto::LobbyPage page_;
    bool has_come_ = false;
};

void look_at_lobby(Context& context, const proto::LookAtLobby& place) {
    ScreenStack& screens = context.screens();
    const bool is_there = screens.find<LobbyScreen>() == &screens.top();
    if (!context.check(context.session().obstacle_to(proto::LookAtLobby::type)) || (!is_there && !context.make_way()))
        return;
    if (!is_there) screens.push(std::make_unique<LobbyScreen>(context));
    screens.find<LobbyScreen>()->turn_to(place);
    context.send(place);
}

void show_lobby(Context& context, const std::string& typed) {
    const std::string name = text::lowercase(typed);
    const auto* lobby = context.screens().find<LobbyScreen>();
    if (const auto next = lobby != nullptr ? lobby->next_page() : std::nullopt; next && name == "more")
        return look_at_lobby(context, *next);
    const auto list = from_name<LobbyList>(name.empty() ? "seeks" : name);
    if (!list) return context.warn("The lists are seeks, games and players. If one has more, type lobby more.");
    look_at_lobby(context, {*list});
}

}  // namespace

void add_lobby(Features& features) {
    features.commands.add_everywhere(
        {{"lobby [LIST]", {key('o')}, "List seeks, games or players", show_lobby, proto::LookAtLobby::type}});
}

}  // namespace chess::client
