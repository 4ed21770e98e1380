#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <future>

#include "client/core/effects.hpp"
#include "client/net/client_loop.hpp"

namespace chess::client {

/// Runs jobs one after another, and reports each on the loop. Those that wait are as many as their owners, since each
/// owner awaits its last. Destroying it waits for the one under way; the loop must have stopped by then.
class JobRunner {
public:
    enum class Place : std::uint8_t {
        thread,
        loop,  ///< Between its other work, for a process that may start no thread.
    };

    JobRunner(ClientLoop& loop, Place place, std::function<void(const Job&)> on_done)
        : loop_(loop), place_(place), on_done_(std::move(on_done)) {}

    void add(const Job& job);

private:
    void start_first();
    void finish_first();

    ClientLoop& loop_;
    Place place_;
    std::function<void(const Job&)> on_done_;
    std::deque<Job> jobs_;
    std::future<void> running_;
};

}  // namespace chess::client
