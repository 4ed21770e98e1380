#include "server/doors/listener/event_loop.hpp"

#include <csignal>

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>

namespace chess::server {
namespace {

/// Most deadlines are put off again and again, so it leaves its wait as it is unless the new one is sooner.
class AsioTimer final : public Timer {
public:
    AsioTimer(asio::io_context& context, std::function<void()> task) : timer_(context), task_(std::move(task)) {}

    void set(std::optional<Instant> when) override {
        wanted_ = when;
        if (!when || (is_waiting_ && timer_.expiry() <= *when)) return;
        is_waiting_ = true;
        timer_.expires_at(*when);
        // Asio cannot recall a wait that has already expired, so one can end after its timer is gone.
        timer_.async_wait([this, alive = std::weak_ptr(alive_)](const std::error_code& cancelled) {
            if (!cancelled && !alive.expired()) on_expiry();
        });
    }

private:
    void on_expiry() {
        is_waiting_ = false;
        if (!wanted_ || *wanted_ > std::chrono::steady_clock::now()) return set(wanted_);
        wanted_.reset();
        task_();
    }

    asio::steady_timer timer_;
    std::function<void()> task_;
    std::optional<Instant> wanted_;
    std::shared_ptr<bool> alive_ = std::make_shared<bool>();
    bool is_waiting_ = false;
};

}  // namespace

struct EventLoop::Asio {
    asio::io_context context{ASIO_CONCURRENCY_HINT_UNSAFE_IO};  ///< Other threads may only post to it, or stop it.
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
void EventLoop::run_again_for(Millis limit) {
    asio_->context.restart();
    asio_->context.run_for(limit);
}
bool EventLoop::poll_for_stop() {
    asio_->context.poll();
    return asio_->context.stopped();
}
asio::io_context& EventLoop::context() {
    return asio_->context;
}

}  // namespace chess::server
