#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "common/base/time.hpp"

namespace asio {
class io_context;
}

namespace chess::client {

/// The client's event loop. It sleeps until input, a message, a signal or its alarm wakes it.
class Reactor {
public:
    Reactor();
    Reactor(const Reactor&) = delete;
    Reactor& operator=(const Reactor&) = delete;
    ~Reactor();

    /// Calls the handler once, when standard input can be read or has ended. Does nothing if a wait is under way.
    void await_input(std::function<void()> handler);

    /// The handler runs on the loop like any other.
    void watch_signals(const std::vector<int>& signals, std::function<void(int)> handler);

    /// Replaces the alarm; nothing turns it off.
    void set_alarm(std::optional<Instant> when, std::function<void()> handler);

    void post(std::function<void()> task, Millis delay = Millis::zero());
    void run();
    void stop();

    asio::io_context& context();

private:
    class Asio;
    std::unique_ptr<Asio> asio_;
};

}  // namespace chess::client
