#include "timeline.hpp"

namespace chess::sim {
namespace {

/// Fires a little late, as real ones do, so that requests overtake it.
class LateTimer final : public server::Timer {
public:
    LateTimer(Timeline& timeline, std::function<void()> task) : timeline_(timeline), task_(std::move(task)) {}

    void set(std::optional<Instant> when) override {
        wanted_ = std::make_shared<bool>();
        if (!when) return;
        timeline_.on_server(std::chrono::ceil<Millis>(when->time_since_epoch()) + timeline_.up_to(200ms),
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
}

void Timeline::run_for(Millis duration) {
    const Millis end = time_ + duration;
    while (!tasks_.empty() && tasks_.begin()->first <= end) {
        const auto next = tasks_.extract(tasks_.begin());
        time_ = std::max(time_, next.key());
        next.mapped().run();
    }
    time_ = end;
}

}  // namespace chess::sim
