#include "server/service/matchmaker.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "server/domain/opening.hpp"

namespace chess::server {

void Matchmaker::seek(const proto::Seek& wish, const Call& call) {
    const PlayerId& player = call.session().player().id;
    bool repeated = false;
    for (auto [next, end] = queue_.equal_range({wish.variant, wish.clock}); next != end; ++next) {
        const Seek waiting = next->second;
        if (waiting.session->is_open() && waiting.session->player().id != player) {
            pair(waiting, call);
            return;
        }
        repeated = repeated || waiting.session.get() == &call.session();
    }
    if (!repeated && !call.session().origin().trusted &&
        std::cmp_greater_equal(by_player_.count(player), most_seeks_)) {
        return call.refuse({ErrorCode::rate_limited,
                            fmt::format("A player may have {} seeks at once. Cancel them first.", most_seeks_)});
    }
    if (!repeated) add({.wish = wish, .session = call.session().shared_from_this()});
    call.accept();
}

void Matchmaker::accept(proto::EntryNumber number, const Call& call) {
    const auto found = by_number_.find(number);
    if (found == by_number_.end() || !found->second->second.session->is_open()) {
        return call.refuse({ErrorCode::not_allowed, "That seek has been taken or withdrawn."});
    }
    const Seek waiting = found->second->second;
    if (waiting.session->player().id == call.session().player().id)
        return call.refuse({ErrorCode::not_allowed, "That seek is your own."});
    pair(waiting, call);
}

void Matchmaker::on_start(const Match& match) {
    for (const PlayerInfo* player : match.players()) withdraw(player->id);
}

void Matchmaker::cancel(Session& session) {
    for (auto [next, end] = by_player_.equal_range(session.player().id); next != end;) {
        const auto seek = next++;
        if (seek->second->second.session.get() != &session) continue;
        remove(seek->second);
        by_player_.erase(seek);
    }
}

void Matchmaker::add(Seek seek) {
    if (!seek.session->is_open()) return;
    const PlayerInfo& player = seek.session->player();
    seek.number = lobby_.add(proto::LobbyList::seeks,
                             {.players = {player}, .variant = seek.wish.variant, .clock = seek.wish.clock});
    const auto place = queue_.emplace(Kind(seek.wish.variant, seek.wish.clock), seek);
    by_player_.emplace(player.id, place);
    by_number_.emplace(seek.number, place);
}

Matchmaker::Seek Matchmaker::remove(Queue::iterator place) {
    lobby_.remove(place->second.number);
    by_number_.erase(place->second.number);
    return queue_.extract(place).mapped();
}

std::vector<Matchmaker::Seek> Matchmaker::withdraw(const PlayerId& player) {
    std::vector<Seek> withdrawn;
    while (const auto entry = by_player_.extract(player)) withdrawn.push_back(remove(entry.mapped()));
    return withdrawn;
}

void Matchmaker::pair(const Seek& waiting, const Call& call) {
    const PlayerInfo& one = waiting.session->player();
    const PlayerInfo& other = call.session().player();
    std::vector<Seek> withdrawn = withdraw(one.id);
    std::ranges::move(withdraw(other.id), std::back_inserter(withdrawn));

    hall_.open(open_pairing(waiting.wish, one, other, chance_), [this, call, withdrawn](const auto& room) {
        if (room) {
            call.accept();
            return;
        }
        for (const Seek& seek : withdrawn) add(seek);
        call.refuse(room.error());
    });
}

}  // namespace chess::server
