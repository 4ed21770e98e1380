#include "client/net/socket_watch.hpp"

#include <system_error>
#include <utility>

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <fcntl.h>

namespace chess::client {

struct SocketWatch::State {
    asio::posix::stream_descriptor copy;  ///< Asio closes what it is given.
    std::function<void(Readiness)> handler;
};

SocketWatch::SocketWatch(io::Loop& loop, int socket, const std::vector<Readiness>& wanted,
                         std::function<void(Readiness)> handler)
    : state_(std::make_shared<State>(State{
          asio::posix::stream_descriptor(loop.context(), fcntl(socket, F_DUPFD_CLOEXEC, 0)), std::move(handler)})) {
    for (const Readiness readiness : wanted) await(state_, readiness);
}

SocketWatch::~SocketWatch() {
    std::error_code ignored;
    state_->copy.close(ignored);
}

void SocketWatch::await(const std::shared_ptr<State>& state, Readiness readiness) {
    using Base = asio::posix::descriptor_base;
    state->copy.async_wait(readiness == Readiness::to_read ? Base::wait_read : Base::wait_write,
                           [state, readiness](const std::error_code& error) {
                               if (state->copy.is_open()) state->handler(readiness);
                               if (state->copy.is_open() && !error) await(state, readiness);
                           });
}

}  // namespace chess::client
