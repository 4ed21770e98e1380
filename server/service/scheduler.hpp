#pragma once

#include <functional>

#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// Time and the event loop, as the service may use them.
class Scheduler {
public:
    virtual ~Scheduler() = default;

    virtual Moment now() const = 0;

    /// Runs the task on the loop after the current one. May be called from any thread.
    virtual void post(std::function<void()> task) = 0;
};

}  // namespace chess::server
