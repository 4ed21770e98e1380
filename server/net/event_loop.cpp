#include "server/net/event_loop.hpp"

#include <csignal>

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>

namespace chess::server {

struct EventLoop::Asio {
    asio::io_context context{1};
    asio::signal_set signals{context};
};

EventLoop::EventLoop() : asio_(std::make_unique<Asio>()) {}
EventLoop::~EventLoop() = default;

Moment EventLoop::now() const {
    return {.instant = std::chrono::steady_clock::now(),
            .wall = std::chrono::time_point_cast<Millis>(std::chrono::system_clock::now())};
}

void EventLoop::post(std::function<void()> task) {
    asio::post(asio_->context, std::move(task));
}

void EventLoop::stop_on_signals() {
    asio_->signals.add(SIGINT);
    asio_->signals.add(SIGTERM);
    asio_->signals.async_wait([this](const std::error_code& /*error*/, int /*signal*/) { stop(); });
}

void EventLoop::run() {
    asio_->context.run();
}
void EventLoop::stop() {
    asio_->context.stop();
}
asio::io_context& EventLoop::context() {
    return asio_->context;
}

}  // namespace chess::server
