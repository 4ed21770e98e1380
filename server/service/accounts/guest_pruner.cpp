#include "server/service/accounts/guest_pruner.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace chess::server {

GuestPruner::GuestPruner(const Ports& ports, const Limits& limits, const ActivePlayers& players)
    : ports_(ports), limits_(limits), players_(players), timer_(ports.scheduler.make_timer([this] {
          is_due_ = false;
          store_sightings([this] { look(); });
      })) {}

void GuestPruner::on_seen(const PlayerInfo& player) {
    if (player.account) return;
    sightings_[player.id] = ports_.scheduler.now().wall;
    if (sightings_.size() >= most_per_commit) store_sightings([] {});
    check_soon();
}

void GuestPruner::check_soon() {
    is_due_ = true;
    if (!std::exchange(is_busy_, true)) timer_->set(ports_.scheduler.now().instant + interval);
}

void GuestPruner::store_sightings(const std::function<void()>& then) {
    if (sightings_.empty()) return then();
    const auto store = [sightings = std::exchange(sightings_, {})](const Records& records) {
        for (const auto& [guest, at] : sightings) records.players.set_last_seen(guest, at);
    };
    ports_.store.commit({.edit = store}, [then](CommitStatus /*status*/) { then(); });
}

void GuestPruner::look() {
    struct Census {
        std::int64_t excess = 0;
        std::vector<IdleGuest> idle;
    };
    ports_.store.read_in_background(
        [limit = limits_.guests, active = static_cast<std::int64_t>(players_.size())](const Records& records) {
            Census census{.excess = records.players.count_guests() - limit};
            // The records do not know who is here, so each of those may be among the answers.
            if (census.excess > 0)
                census.idle = records.players.idle_guests(std::min(census.excess, most_per_look) + active);
            return census;
        },
        [this](const Census& census) {
            candidates_.assign(census.idle.begin(), census.idle.end());
            to_drop_ = std::min(census.excess, most_per_look);
            drop_some();
        },
        [this] {
            is_due_ = true;
            finish();
        });
}

void GuestPruner::drop_some() {
    std::vector<IdleGuest> batch;
    for (; to_drop_ > 0 && !candidates_.empty() && batch.size() < most_per_commit; candidates_.pop_front()) {
        const IdleGuest& guest = candidates_.front();
        if (players_.contains(guest.id) || sightings_.contains(guest.id)) continue;
        batch.push_back(guest);
        --to_drop_;
    }
    if (batch.empty()) return finish();
    is_due_ = true;  // There may be more than one look takes.
    ports_.store.edit(
        [batch = std::move(batch)](const Records& records) {
            std::vector<PlayerId> dropped;
            for (const IdleGuest& guest : batch) {
                if (records.players.drop_if_still_idle(guest)) dropped.push_back(guest.id);
            }
            return dropped;
        },
        [this](const std::vector<PlayerId>& dropped) {
            ports_.log.debug(fmt::format("dropped {} guests who never played", dropped.size()));
            // A hello may have read its token while the commit was on its way.
            for (const PlayerId& guest : dropped) {
                for (Session* session : players_.sessions_of(guest))
                    session->turn_away({ErrorCode::bad_token, "This server no longer knows that token."});
            }
            drop_some();
        },
        [this] { finish(); });
}

void GuestPruner::finish() {
    candidates_.clear();
    is_busy_ = false;
    if (is_due_) check_soon();
}

}  // namespace chess::server
