#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/io/loop.hpp"

namespace chess::client {

using io::DescriptorReader;
using io::Timer;

/// The client's event loop. It sleeps until input, a message, a signal or a timer wakes it.
class ClientLoop : public io::Loop {
public:
    ClientLoop();
    ClientLoop(const ClientLoop&) = delete;
    ClientLoop& operator=(const ClientLoop&) = delete;
    ~ClientLoop();

    /// Calls the handler once, when standard input can be read or has ended. Does nothing if a wait is under way.
    void await_input(std::function<void()> handler);

    /// The handler runs on the loop like any other.
    void watch_signals(const std::vector<int>& signals, std::function<void(int)> handler);

private:
    class Asio;  ///< Keeps Asio, which is slow to compile, out of this header.
    std::unique_ptr<Asio> asio_;
};

}  // namespace chess::client
