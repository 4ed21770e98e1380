#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "common/base/time.hpp"

namespace asio {
class io_context;
}

namespace chess::io {

/// An event loop for one thread. Another thread may call only `stop`, and `post` without a delay.
class Loop {
public:
    Loop();
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop();

    /// The task cannot be recalled; one on a `Timer` can.
    void post(std::function<void()> task, Millis delay = Millis::zero());

    /// Returns when it is stopped, or has nothing left to wait for.
    void run();
    void run_until_stopped();
    void stop();

    asio::io_context& context();

private:
    std::unique_ptr<asio::io_context> context_;
};

/// A task for later, which is dropped if this is set again or destroyed first.
class Timer {
public:
    explicit Timer(Loop& loop);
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

    DescriptorReader(Loop& loop, int descriptor);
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

}  // namespace chess::io
