#include "server/service/core/store_health.hpp"

#include <chrono>
#include <functional>
#include <optional>
#include <utility>

namespace chess::server {

StoreHealth::StoreHealth(Store& store, Scheduler& scheduler)
    : store_(store), scheduler_(scheduler), deadline_(scheduler.make_timer([this] { conclude(false); })) {}

void StoreHealth::check(std::function<void(bool)> answer) {
    const Instant now = scheduler_.now().instant;
    // A write that nobody waits for any more is one that has run out of time.
    if (now < stale_at_ || (is_writing_ && waiting_.empty())) return answer(is_well_);
    waiting_.push_back(std::move(answer));
    if (std::exchange(is_writing_, true)) return;
    deadline_->set(now + patience);
    store_.commit({}, [this](CommitStatus status) {
        is_writing_ = false;
        conclude(status == CommitStatus::committed);
    });
}

void StoreHealth::conclude(bool is_well) {
    deadline_->set(std::nullopt);
    is_well_ = is_well;
    stale_at_ = scheduler_.now().instant + std::chrono::seconds(1);
    for (const auto& answer : std::exchange(waiting_, {})) answer(is_well);
}

}  // namespace chess::server
