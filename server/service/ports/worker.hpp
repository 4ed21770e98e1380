#pragma once

#include <functional>

namespace chess::server {

/// Runs long calculations off the loop, one at a time.
class Worker {
public:
    /// What a job leaves for the loop to do.
    using Sequel = std::function<void()>;

    virtual ~Worker() = default;

    /// The job may use only what it holds by value, and must not throw. False, and nothing runs, if too many wait.
    virtual bool submit(std::function<Sequel()> job) = 0;
};

}  // namespace chess::server
