#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/io/loop.hpp"

namespace chess::client {

/// Tells the loop when a socket that a library owns is ready, again and again until this is destroyed. The handler may
/// do that.
class SocketWatch {
public:
    enum class Readiness : unsigned char { to_read, to_write };

    /// Throws `std::system_error` if there are no descriptors left.
    SocketWatch(io::Loop& loop, int socket, const std::vector<Readiness>& wanted,
                std::function<void(Readiness)> handler);
    SocketWatch(const SocketWatch&) = delete;
    SocketWatch& operator=(const SocketWatch&) = delete;
    ~SocketWatch();

private:
    struct State;

    static void await(const std::shared_ptr<State>& state, Readiness readiness);

    std::shared_ptr<State> state_;
};

}  // namespace chess::client
