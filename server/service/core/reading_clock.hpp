#pragma once

#include <memory>

#include "server/service/ports/scheduler.hpp"

namespace chess::server {

/// The service's monotonic time, which stands while the loop is not reading, whatever holds it up. No clock, deadline
/// or silence is therefore charged with a stall, and no timer overtakes a request that lay in its socket through one.
///
/// It finds stalls by a timer of its own, which the loop serves in turn with the sockets. Once that is later than
/// `tolerance`, time stays where it was last read until the timer has run. The calendar goes on.
class ReadingClock final : public Scheduler {
public:
    static constexpr Millis tick_interval{25};
    static constexpr Millis tolerance{25};

    /// Stalls are looked for only while one of these is held, so that a server without a running clock can sleep.
    using Watch = std::shared_ptr<const void>;

    explicit ReadingClock(Scheduler& real);

    Moment now() const override;
    std::unique_ptr<Timer> make_timer(std::function<void()> task) override;
    void post(std::function<void()> task) override { real_.post(std::move(task)); }

    Watch watch();

    /// How far this time was behind the real one when it was last read.
    Instant::duration lost() const { return lost_; }
    Scheduler& real() const { return real_; }

private:
    void tick();

    Scheduler& real_;
    std::unique_ptr<Timer> ticker_;
    Watch watch_ = std::make_shared<bool>();
    Instant late_at_ = Instant::max();  ///< In real time. The maximum while there are no ticks.
    mutable Instant last_read_;
    mutable Instant::duration lost_{};
};

}  // namespace chess::server
