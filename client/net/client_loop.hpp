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

/// The client's event loop. It sleeps until input, a message, a signal or a timer wakes it.
class ClientLoop {
public:
    ClientLoop();
    ClientLoop(const ClientLoop&) = delete;
    ClientLoop& operator=(const ClientLoop&) = delete;
    ~ClientLoop();

    /// Calls the handler once, when standard input can be read or has ended. Does nothing if a wait is under way.
    void await_input(std::function<void()> handler);

    /// The handler runs on the loop like any other.
    void watch_signals(const std::vector<int>& signals, std::function<void(int)> handler);

    /// The task cannot be recalled; one on a `Timer` can.
    void post(std::function<void()> task, Millis delay = Millis::zero());
    void run();
    void stop();

    asio::io_context& context();

private:
    class Asio;  ///< Keeps Asio, which is slow to compile, out of this header.
    std::unique_ptr<Asio> asio_;
};

/// A task for later, which is dropped if this is set again or destroyed first.
class Timer {
public:
    explicit Timer(ClientLoop& loop);
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer();

    void set(Millis delay, std::function<void()> task);
    void cancel();

private:
    struct State;
    std::shared_ptr<State> state_;
};

/// The reading end of a pipe or a file, which it owns.
class DescriptorReader {
public:
    static constexpr std::size_t piece_size = std::size_t{64} * 1024;

    DescriptorReader(ClientLoop& loop, int descriptor);
    DescriptorReader(const DescriptorReader&) = delete;
    DescriptorReader& operator=(const DescriptorReader&) = delete;
    ~DescriptorReader();

    /// Calls the handler once, from the loop, with the next piece; an empty one is the end. Not after this is
    /// destroyed.
    void read(std::function<void(std::string_view)> handler);

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace chess::client
