#include "timeline.hpp"

#include "server/service/core/reading_clock.hpp"

namespace chess::sim {
namespace {

/// Fires a little late, as real ones do, so that requests overtake it. The ticks by which the server measures its loop
/// are late only in a stall.
class LateTimer final : public server::Timer {
public:
    LateTimer(Timeline& timeline, std::function<void()> task) : timeline_(timeline), task_(std::move(task)) {}

    void set(std::optional<Instant> when) override {
        wanted_ = std::make_shared<bool>();
        if (!when) return;
        const bool is_tick = *when - timeline_.now().instant == server::ReadingClock::tick_interval;
        timeline_.on_server(
            std::chrono::ceil<Millis>(when->time_since_epoch()) + (is_tick ? 0ms : timeline_.up_to(200ms)),
            [this, wanted = std::weak_ptr(wanted_)] {
                if (!wanted.expired()) task_();
            });
    }

private:
    Timeline& timeline_;
    std::function<void()> task_;
    std::shared_ptr<bool> wanted_;
};

}  // namespace

std::unique_ptr<server::Timer> Timeline::make_timer(std::function<void()> task) {
    return std::make_unique<LateTimer>(*this, std::move(task));
}

void Timeline::lose_server_tasks() {
    std::erase_if(tasks_, [](const auto& entry) { return entry.second.is_servers; });
    held_up_.clear();
    if (time_ < stalled_until()) stalls_.back().until = time_;
}

void Timeline::stall_for(Millis duration) {
    if (time_ > stalled_until()) stalls_.push_back({.from = time_, .until = time_ + duration});
}

bool Timeline::run_next(Millis end) {
    const Millis due = tasks_.empty() ? Millis::max() : tasks_.begin()->first;
    if (!held_up_.empty() && stalled_until() <= std::min(due, end)) {
        const Task task = std::move(held_up_.front());
        held_up_.pop_front();
        time_ = std::max(time_, stalled_until());
        task.run();
        return true;
    }
    if (due > end) return false;
    auto next = tasks_.extract(tasks_.begin());
    time_ = std::max(time_, due);
    if (next.mapped().is_servers && time_ < stalled_until()) {
        held_up_.push_back(std::move(next.mapped()));
    } else {
        next.mapped().run();
    }
    return true;
}

void Timeline::run_for(Millis duration) {
    const Millis end = time_ + duration;
    while (run_next(end)) {
    }
    time_ = end;
}

}  // namespace chess::sim
