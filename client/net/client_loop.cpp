#include "client/net/client_loop.hpp"

#include <string_view>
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
class ClientLoop::Asio {
    friend class ClientLoop;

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

    bool awaiting_input_ = false;
    std::function<void(int)> on_signal_;
};

ClientLoop::ClientLoop() : asio_(std::make_unique<Asio>()) {}
ClientLoop::~ClientLoop() = default;

void ClientLoop::await_input(std::function<void()> handler) {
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

void ClientLoop::watch_signals(const std::vector<int>& signals, std::function<void(int)> handler) {
    for (const int signal : signals) asio_->signals_.add(signal);
    asio_->on_signal_ = std::move(handler);
    asio_->await_signal();
}

void ClientLoop::post(std::function<void()> task, Millis delay) {
    if (delay == Millis::zero()) return asio::post(asio_->context_, std::move(task));
    const auto timer = std::make_shared<asio::steady_timer>(asio_->context_, delay);
    timer->async_wait([timer, task = std::move(task)](const std::error_code& /*never_cancelled*/) { task(); });
}
void ClientLoop::run() {
    asio_->context_.run();
    asio_->context_.restart();
}
void ClientLoop::stop() {
    asio_->context_.stop();
}
asio::io_context& ClientLoop::context() {
    return asio_->context_;
}

struct Timer::State {
    asio::steady_timer timer;
    std::function<void()> task;
};

Timer::Timer(ClientLoop& loop) : state_(std::make_shared<State>(State{asio::steady_timer(loop.context())})) {}

Timer::~Timer() = default;

void Timer::set(Millis delay, std::function<void()> task) {
    state_->task = std::move(task);
    state_->timer.expires_after(delay);
    // A wait that has expired cannot be recalled, so it checks that its time is still the wanted one.
    state_->timer.async_wait([weak = std::weak_ptr(state_)](const std::error_code& cancelled) {
        const auto state = weak.lock();
        if (!cancelled && state && state->task && state->timer.expiry() <= std::chrono::steady_clock::now())
            std::exchange(state->task, {})();
    });
}

void Timer::cancel() {
    state_->task = {};
    state_->timer.cancel();
}

struct DescriptorReader::State {
    asio::posix::stream_descriptor stream;
    std::vector<char> buffer = std::vector<char>(piece_size);
};

DescriptorReader::DescriptorReader(ClientLoop& loop, int descriptor)
    : state_(std::make_shared<State>(State{asio::posix::stream_descriptor(loop.context(), descriptor)})) {}

DescriptorReader::~DescriptorReader() {
    std::error_code ignored;
    state_->stream.close(ignored);
}

void DescriptorReader::read(std::function<void(std::string_view)> handler) {
    state_->stream.async_read_some(
        asio::buffer(state_->buffer),
        [state = state_, handler = std::move(handler)](const std::error_code& /*as_the_end*/, std::size_t count) {
            if (state->stream.is_open()) handler({state->buffer.data(), count});
        });
}

}  // namespace chess::client
