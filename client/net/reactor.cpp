#include "client/net/reactor.hpp"

#include <system_error>
#include <utility>

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <fcntl.h>
#include <unistd.h>

namespace chess::client {
class Reactor::Asio {
    friend class Reactor;

    void await_signal() {
        signals_.async_wait([this](const std::error_code& cancelled, int signal) {
            if (cancelled) return;
            on_signal_(signal);
            await_signal();
        });
    }

    asio::io_context context_{1};
    asio::posix::stream_descriptor input_{context_};
    asio::signal_set signals_{context_};
    asio::steady_timer alarm_{context_};
    bool awaiting_input_ = false;
    std::function<void(int)> on_signal_;
};

Reactor::Reactor() : asio_(std::make_unique<Asio>()) {}
Reactor::~Reactor() = default;

void Reactor::await_input(std::function<void()> handler) {
    if (std::exchange(asio_->awaiting_input_, true)) return;
    const int flags = fcntl(STDIN_FILENO, F_GETFL);
    if (!asio_->input_.is_open()) asio_->input_.assign(dup(STDIN_FILENO));
    asio_->input_.async_wait(asio::posix::descriptor_base::wait_read,
                             [this, handler = std::move(handler)](const std::error_code& error) {
                                 if (error) throw std::system_error(error, "cannot wait for input");
                                 asio_->awaiting_input_ = false;
                                 handler();
                             });
    // Asio's first wait makes the descriptor non-blocking, and with it standard output and the shell's input. It does
    // not need that for waiting. Opening the terminal again by name would avoid it too, but is refused after `su`.
    fcntl(STDIN_FILENO, F_SETFL, flags);
}

void Reactor::watch_signals(const std::vector<int>& signals, std::function<void(int)> handler) {
    for (const int signal : signals) asio_->signals_.add(signal);
    asio_->on_signal_ = std::move(handler);
    asio_->await_signal();
}

void Reactor::set_alarm(std::optional<Instant> when, std::function<void()> handler) {
    asio_->alarm_.cancel();
    if (!when) return;
    asio_->alarm_.expires_at(*when);
    asio_->alarm_.async_wait([handler = std::move(handler)](const std::error_code& cancelled) {
        if (!cancelled) handler();
    });
}

void Reactor::post(std::function<void()> task, Millis delay) {
    if (delay == Millis::zero()) return asio::post(asio_->context_, std::move(task));
    const auto timer = std::make_shared<asio::steady_timer>(asio_->context_, delay);
    timer->async_wait([timer, task = std::move(task)](const std::error_code& /*never_cancelled*/) { task(); });
}
void Reactor::run() {
    asio_->context_.run();
}
void Reactor::stop() {
    asio_->context_.stop();
}
asio::io_context& Reactor::context() {
    return asio_->context_;
}

}  // namespace chess::client
