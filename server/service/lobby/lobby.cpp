#include "server/service/lobby/lobby.hpp"

namespace chess::server {

// Numbers start from the time, so that one from before a restart names nothing after it.
Lobby::Lobby(Scheduler& scheduler)
    : scheduler_(scheduler),
      last_number_(scheduler.now().wall.time_since_epoch().count()),
      timer_(scheduler.make_timer([this] { send_changes(); })) {}

proto::EntryNumber Lobby::add(proto::LobbyList list, proto::LobbyEntry entry) {
    entry.number = ++last_number_;
    lists_.at(static_cast<std::size_t>(list)).emplace(last_number_, std::move(entry));
    on_change();
    return last_number_;
}

void Lobby::remove(proto::EntryNumber number) {
    for (List& list : lists_) {
        if (list.erase(number) > 0) on_change();
    }
}

void Lobby::handle(const proto::LookAtLobby& place, const Call<>& call) {
    Session& session = call.session();
    look_away(session);
    const proto::LobbyPage page = page_at(place);
    session.tell(page);
    places_[&session] = place;
    Subscribers& subscribers = subscribers_.try_emplace(place, Subscribers{.last_sent = page}).first->second;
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
    const auto place = places_.extract(&session);
    if (!place) return;
    auto& sessions = subscribers_.at(place.mapped()).sessions;
    sessions.erase(&session);
    if (sessions.empty()) subscribers_.erase(place.mapped());
}

proto::LobbyPage Lobby::page_at(const proto::LookAtLobby& place) const {
    const List& list = lists_.at(static_cast<std::size_t>(place.list));
    proto::LobbyPage page{.place = place, .total = std::ssize(list)};
    auto next = list.upper_bound(place.after);
    for (; next != list.end() && page.entries.size() < proto::LobbyPage::most_entries; ++next)
        page.entries.push_back(next->second);
    page.more = next != list.end();
    return page;
}

void Lobby::on_change() {
    if (!subscribers_.empty() && !std::exchange(batch_due_, true))
        timer_->set(scheduler_.now().instant + batch_interval);
}

void Lobby::send_changes() {
    batch_due_ = false;
    for (auto& [place, subscribers] : subscribers_) {
        proto::LobbyPage page = page_at(place);
        if (page == subscribers.last_sent) continue;
        const OutgoingEvent outgoing(page);
        for (Session* session : subscribers.sessions) session->tell(outgoing);
        subscribers.last_sent = std::move(page);
    }
}

}  // namespace chess::server
