#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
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

    void post(std::function<void()> task, Millis delay = Millis::zero());
    void run();
    void stop();

    asio::io_context& context();

private:
    class Asio;
    std::unique_ptr<Asio> asio_;
};

/// A task for later, which is dropped if this is set again or destroyed first.
class Alarm {
public:
    explicit Alarm(Reactor& reactor);
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;
    ~Alarm();

    void set(Millis delay, std::function<void()> task);
    void cancel();

private:
    struct State;
    std::shared_ptr<State> state_;
};

/// The reading end of a pipe or a file, which it owns.
class Inlet {
public:
    static constexpr std::size_t piece_size = std::size_t{64} * 1024;

    Inlet(Reactor& reactor, int descriptor);
    Inlet(const Inlet&) = delete;
    Inlet& operator=(const Inlet&) = delete;
    ~Inlet();

    /// Calls the handler once, from the loop, with the next piece; an empty one is the end. Not after this is
    /// destroyed.
    void read(std::function<void(std::string_view)> handler);

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace chess::client
