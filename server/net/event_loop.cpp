#include "server/net/event_loop.hpp"

#include <csignal>

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>

namespace chess::server {
namespace {

class AsioTimer final : public Timer {
public:
    AsioTimer(asio::io_context& context, std::function<void()> task) : timer_(context), task_(std::move(task)) {}

    void set(std::optional<Instant> when) override {
        // Asio cannot recall a wait that has already expired, so each wait checks that it is still the wanted one.
        wanted_ = std::make_shared<bool>();
        timer_.cancel();
        if (!when) return;
        timer_.expires_at(*when);
        timer_.async_wait([this, wanted = std::weak_ptr(wanted_)](const std::error_code& /*cancelled*/) {
            if (!wanted.expired()) task_();
        });
    }

private:
    asio::steady_timer timer_;
    std::function<void()> task_;
    std::shared_ptr<bool> wanted_;
};

}  // namespace

struct EventLoop::Asio {
    asio::io_context context{1};
    asio::signal_set signals{context};
};

EventLoop::EventLoop() : asio_(std::make_unique<Asio>()) {}
EventLoop::~EventLoop() = default;

Moment EventLoop::now() const {
    return {.instant = std::chrono::steady_clock::now(), .wall = wall_time_now()};
}

std::unique_ptr<Timer> EventLoop::make_timer(std::function<void()> task) {
    return std::make_unique<AsioTimer>(asio_->context, std::move(task));
}

void EventLoop::post(std::function<void()> task) {
    asio::post(asio_->context, std::move(task));
}

void EventLoop::watch_signals(std::function<void()> on_hang_up) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) asio_->signals.add(signal);
    asio_->signals.async_wait([this, on_hang_up = std::move(on_hang_up)](const std::error_code& /*error*/, int signal) {
        if (signal != SIGHUP) return stop();
        on_hang_up();
        watch_signals(on_hang_up);
    });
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
