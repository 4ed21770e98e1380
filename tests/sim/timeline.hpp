#pragma once

#include <deque>
#include <functional>
#include <map>
#include <random>
#include <vector>

#include "server/service/ports/ports.hpp"

namespace chess::sim {

using namespace std::chrono_literals;

/// Made-up time and seeded luck. Tasks run in the order of their times, and nothing sleeps.
class Timeline final : public server::Scheduler, public server::Random {
public:
    /// A time in which the server did nothing.
    struct Stall {
        Millis from;
        Millis until;
    };

    explicit Timeline(std::uint32_t seed) : generator_(seed) {}

    server::Moment now() const override { return {.instant = Instant(time_), .wall = WallTime(time_)}; }
    std::unique_ptr<server::Timer> make_timer(std::function<void()> task) override;
    void post(std::function<void()> task) override { on_server(time_, std::move(task)); }
    std::uint32_t below(std::uint32_t bound) override { return static_cast<std::uint32_t>(generator_() % bound); }

    Millis time() const { return time_; }
    bool percent(std::uint32_t odds) { return below(100) < odds; }
    Millis up_to(Millis most) { return Millis(below(static_cast<std::uint32_t>(most.count()) + 1)); }

    void at(Millis when, std::function<void()> task) {
        tasks_.emplace(std::max(when, time_), Task{std::move(task), false});
    }

    /// A task of the server's, which a crash loses.
    void on_server(Millis when, std::function<void()> task) {
        tasks_.emplace(std::max(when, time_), Task{std::move(task), true});
    }
    void lose_server_tasks();

    void run_for(Millis duration);

    /// Time passes and nothing runs, as when a machine is frozen.
    void freeze_for(Millis duration) { time_ += duration; }

    /// The server's loop is busy with something else, while its clients go on. Does nothing during another stall.
    void stall_for(Millis duration);
    const std::vector<Stall>& stalls() const { return stalls_; }

private:
    struct Task {
        std::function<void()> run;
        bool is_servers;
    };

    /// Returns false if nothing is due by then.
    bool run_next(Millis end);
    Millis stalled_until() const { return stalls_.empty() ? 0ms : stalls_.back().until; }

    std::mt19937 generator_;
    Millis time_ = 24h;
    std::multimap<Millis, Task> tasks_;
    std::vector<Stall> stalls_;
    std::deque<Task> held_up_;  ///< The server's tasks that came due during the stall.
};

}  // namespace chess::sim
