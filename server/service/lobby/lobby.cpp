#include "server/service/lobby/lobby.hpp"

#include <algorithm>

namespace chess::server {

// Numbers start from the time, so that one from before a restart names nothing after it.
Lobby::Lobby(Scheduler& scheduler)
    : scheduler_(scheduler),
      last_number_(scheduler.now().wall.time_since_epoch().count()),
      timer_(scheduler.make_timer([this] { send_changes(); })) {}

proto::EntryNumber Lobby::add(proto::LobbyList list, proto::LobbyEntry entry) {
    entry.number = ++last_number_;
    const GameKind kind = GameKind::asked_for(entry);
    lists_.at(static_cast<std::size_t>(list))[kind].emplace(last_number_, std::move(entry));
    on_change();
    return last_number_;
}

void Lobby::remove(proto::EntryNumber number) {
    for (List& list : lists_) {
        for (auto& [kind, entries] : list) {
            if (entries.erase(number) > 0) on_change();
        }
    }
}

void Lobby::handle(const proto::LookAtLobby& place, const Call<>& call) {
    Session& session = call.session();
    look_away(session);
    const View view{.place = place, .abilities = session.abilities()};
    const proto::LobbyPage page = page_in(view);
    session.tell(page);
    views_.emplace(&session, view);
    Subscribers& subscribers = subscribers_.try_emplace(view, Subscribers{.last_sent = page}).first->second;
    subscribers.sessions.insert(&session);
    // The others have an older page. Should the list change back to it, this session must still be told.
    if (subscribers.last_sent != page) subscribers.last_sent.total = -1;
    call.accept();
}

void Lobby::handle(const proto::LeaveLobby& /*request*/, const Call<>& call) {
    look_away(call.session());
    call.accept();
}

void Lobby::look_away(Session& session) {
    const auto view = views_.extract(&session);
    if (!view) return;
    auto& sessions = subscribers_.at(view.mapped()).sessions;
    sessions.erase(&session);
    if (sessions.empty()) subscribers_.erase(view.mapped());
}

proto::LobbyPage Lobby::page_in(const View& view) const {
    constexpr std::size_t most = proto::LobbyPage::most_entries;
    proto::LobbyPage page{.place = view.place};
    for (const auto& [kind, entries] : lists_.at(static_cast<std::size_t>(view.place.list))) {
        if (!view.abilities.can_show(kind)) continue;
        page.total += std::ssize(entries);
        auto next = entries.upper_bound(view.place.after);
        // One more than fits shows whether there are more.
        for (std::size_t taken = 0; next != entries.end() && taken <= most; ++next, ++taken)
            page.entries.push_back(next->second);
    }
    std::ranges::sort(page.entries, {}, &proto::LobbyEntry::number);
    page.more = page.entries.size() > most;
    if (page.more) page.entries.resize(most);
    return page;
}

void Lobby::on_change() {
    if (!subscribers_.empty() && !std::exchange(batch_due_, true))
        timer_->set(scheduler_.now().instant + batch_interval);
}

void Lobby::send_changes() {
    batch_due_ = false;
    for (auto& [view, subscribers] : subscribers_) {
        proto::LobbyPage page = page_in(view);
        if (page == subscribers.last_sent) continue;
        const OutgoingEvent outgoing(page);
        for (Session* session : subscribers.sessions) session->tell(outgoing);
        subscribers.last_sent = std::move(page);
    }
}

}  // namespace chess::server
