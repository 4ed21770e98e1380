#include "server/service/club/last_visits.hpp"

#include <utility>

#include "server/service/ports/club_records.hpp"

namespace chess::server {

void LastVisits::on_seen(const PlayerInfo& player) {
    if (!player.account) return;
    const Moment now = ports_.scheduler.now();
    if (unstored_.empty()) timer_->set(now.instant + longest_wait);
    unstored_[player.id] = now.wall;
    if (unstored_.size() >= most_per_commit) store();
}

std::optional<WallTime> LastVisits::unstored(const PlayerId& member) const {
    const auto found = unstored_.find(member);
    return found != unstored_.end() ? std::optional(found->second) : std::nullopt;
}

void LastVisits::store() {
    timer_->set(std::nullopt);
    const auto edit = [visits = std::exchange(unstored_, {})](const Records& records) {
        for (const auto& [member, at] : visits) records.members.set_last_visit(member, at);
    };
    ports_.store.commit({.edit = edit}, [](CommitStatus /*status*/) {});
}

}  // namespace chess::server
