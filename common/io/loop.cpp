#include "common/io/loop.hpp"

#include <system_error>
#include <utility>
#include <vector>

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>

namespace chess::io {

Loop::Loop() : context_(std::make_unique<asio::io_context>(1)) {}
Loop::~Loop() = default;

void Loop::post(std::function<void()> task, Millis delay) {
    if (delay == Millis::zero()) return asio::post(*context_, std::move(task));
    const auto timer = std::make_shared<asio::steady_timer>(*context_, delay);
    timer->async_wait([timer, task = std::move(task)](const std::error_code& /*never_cancelled*/) { task(); });
}
void Loop::run() {
    context_->run();
    context_->restart();
}
void Loop::run_until_stopped() {
    const auto waiting = asio::make_work_guard(*context_);
    run();
}
void Loop::stop() {
    context_->stop();
}
asio::io_context& Loop::context() {
    return *context_;
}

struct Timer::State {
    asio::steady_timer timer;
    std::function<void()> task;
};

Timer::Timer(Loop& loop) : state_(std::make_shared<State>(State{asio::steady_timer(loop.context())})) {}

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

DescriptorReader::DescriptorReader(Loop& loop, int descriptor)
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

}  // namespace chess::io
