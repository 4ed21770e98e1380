#include "server/service/core/reading_clock.hpp"

namespace chess::server {
namespace {

/// A real timer that waits again for whatever time has been lost since it was set.
class ReadingTimer final : public Timer {
public:
    ReadingTimer(const ReadingClock& clock, std::function<void()> task)
        : clock_(clock), task_(std::move(task)), real_(clock.real().make_timer([this] { on_expiry(); })) {}

    void set(std::optional<Instant> when) override {
        if (!when) return real_->set(std::nullopt);
        due_ = *when;
        real_->set(due_ + clock_.lost());
    }

private:
    void on_expiry() {
        if (clock_.now().instant < due_) return set(due_);
        task_();
    }

    const ReadingClock& clock_;
    std::function<void()> task_;
    std::unique_ptr<Timer> real_;
    Instant due_;
};

}  // namespace

ReadingClock::ReadingClock(Scheduler& real) : real_(real), ticker_(real.make_timer([this] { tick(); })) {}

Moment ReadingClock::now() const {
    const Moment real = real_.now();
    if (real.instant > late_at_) lost_ = real.instant - last_read_;
    last_read_ = real.instant - lost_;
    return {.instant = last_read_, .wall = real.wall};
}

std::unique_ptr<Timer> ReadingClock::make_timer(std::function<void()> task) {
    return std::make_unique<ReadingTimer>(*this, std::move(task));
}

ReadingClock::Watch ReadingClock::watch() {
    Watch held = watch_;
    if (late_at_ == Instant::max()) tick();
    return held;
}

void ReadingClock::tick() {
    const Instant reading = now().instant;
    late_at_ = Instant::max();
    if (watch_.use_count() == 1) return;
    const Instant next = reading + lost_ + tick_interval;
    late_at_ = next + tolerance;
    ticker_->set(next);
}

}  // namespace chess::server
