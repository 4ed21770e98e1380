#include "client/controller/lobby_mode.hpp"

#include <algorithm>

#include "client/controller/cycle.hpp"
#include "client/controller/errands.hpp"

namespace chess::client {

void LobbyMode::on_action(Action action) {
    action == Action::cancel || action == Action::leave ? leave_lobby(context()) : MenuMode::on_action(action);
}

void LobbyMode::choose(const MenuItem& item) {
    switch (item.id) {
        case MenuItem::Id::entry: pick_from_lobby(context(), model().lobby_row - 1); break;
        case MenuItem::Id::next_page: look_at_lobby(context(), {page_.place.list, page_.entries.back().number}); break;
        case MenuItem::Id::first_page: look_at_lobby(context(), {page_.place.list}); break;
        default: adjust(item, 1);
    }
}

void LobbyMode::adjust(const MenuItem& /*item*/, int direction) {
    proto::LobbyList list = page_.place.list;
    cycle(list, direction);
    look_at_lobby(context(), {list});
}

void look_at_lobby(Context& context, const proto::LookAtLobby& place) {
    if (!context.send(place)) return;
    context.model().lobby = {.place = place, .total = -1};
    context.model().lobby_row = 0;
}

void pick_from_lobby(Context& context, std::size_t index) {
    const auto& page = context.model().lobby;
    if (!page || index >= page->entries.size()) return context.warn("The lobby shows no such entry.");
    const proto::LobbyEntry& entry = page->entries[index];
    if (entry.game) {
        ask_for_game(context, *entry.game, page->place.list == proto::LobbyList::seeks);
    } else if (page->place.list == proto::LobbyList::seeks) {
        context.send(proto::AcceptSeek{entry.number});
    } else if (!entry.players.empty()) {
        challenge(context, entry.players.front().name);
    }
}

void on_lobby_page(Context& context, const proto::LobbyPage& page) {
    auto& shown = context.model().lobby;
    if (!shown || shown->place != page.place) return;
    std::size_t& row = context.model().lobby_row;
    if (row > 0 && row <= shown->entries.size()) {
        const auto same = std::ranges::find(page.entries, shown->entries[row - 1].number, &proto::LobbyEntry::number);
        row = same == page.entries.end() ? 0 : static_cast<std::size_t>(same - page.entries.begin()) + 1;
    } else if (page.entries.size() != shown->entries.size()) {
        row = 0;
    }
    shown = page;
}

}  // namespace chess::client
