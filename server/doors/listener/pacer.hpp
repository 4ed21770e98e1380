#pragma once

#include <deque>
#include <functional>

#include "server/service/ports/scheduler.hpp"

namespace chess::server {

/// Spreads the work of connections that come and go over turns of the loop, so that when thousands do so at once, a
/// move waits for only a few of them. A connection has no more than two tasks here, which bounds the queue.
class Pacer {
public:
    static constexpr int most_per_turn = 4;

    /// The loop must not run once this is gone.
    explicit Pacer(Scheduler& scheduler) : scheduler_(scheduler) {}

    /// Runs the task now if this turn has room, and otherwise in a later one, in the order of asking.
    void run(std::function<void()> task);

private:
    void run_now(const std::function<void()>& task);
    void on_next_turn();

    Scheduler& scheduler_;
    std::deque<std::function<void()>> waiting_;
    int run_this_turn_ = 0;
};

}  // namespace chess::server
