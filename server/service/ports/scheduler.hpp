#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// Calls its task on the loop, once, at the time last set. After it is destroyed or cleared it calls nothing.
class Timer {
public:
    virtual ~Timer() = default;

    /// Nothing clears it.
    virtual void set(std::optional<Instant> when) = 0;
};

/// Time and the event loop, as the service may use them.
class Scheduler {
public:
    virtual ~Scheduler() = default;

    virtual Moment now() const = 0;

    virtual std::unique_ptr<Timer> make_timer(std::function<void()> task) = 0;

    /// Runs the task on the loop after the current one. May be called from any thread.
    virtual void post(std::function<void()> task) = 0;
};

}  // namespace chess::server
