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

void Matchmaker::cancel(Session& session) {
    for (auto [next, end] = by_player_.equal_range(session.player().id); next != end;) {
        const auto seek = next++;
        if (seek->second->second.session.get() != &session) continue;
        queue_.erase(seek->second);
        by_player_.erase(seek);
    }
}

void Matchmaker::add(const Seek& seek) {
    if (!seek.session->is_open()) return;
    by_player_.emplace(seek.session->player().id, queue_.emplace(Kind(seek.wish.variant, seek.wish.clock), seek));
}

std::vector<Matchmaker::Seek> Matchmaker::withdraw(const PlayerId& player) {
    std::vector<Seek> withdrawn;
    while (const auto entry = by_player_.extract(player)) withdrawn.push_back(queue_.extract(entry.mapped()).mapped());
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
