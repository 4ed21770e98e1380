#include "server/doors/listener/handshake_pool.hpp"

#include <algorithm>
#include <utility>

#include "common/base/thread_priority.hpp"
#include "common/channel/socket_options.hpp"

namespace chess::server {
namespace {

Channel::Status take_step(const HandshakePool::Step& step) {
    // Later on, a peer may well have sent its last handshake message and its requests, and then stopped writing.
    if (!step.channel->has_written() && is_input_over(step.socket)) return Channel::Status::ended;
    return step.channel->shake_hands();
}

}  // namespace

unsigned HandshakePool::usual_threads() {
    return std::clamp(std::thread::hardware_concurrency(), 2U, most_threads + 1) - 1;
}

HandshakePool::HandshakePool(Scheduler& scheduler, unsigned threads) : scheduler_(scheduler) {
    while (threads_.size() < threads) threads_.emplace_back([this] { work(); });
}

HandshakePool::~HandshakePool() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

bool HandshakePool::submit(Step step) {
    {
        const std::lock_guard lock(mutex_);
        std::deque<Step>& queue = step.channel->has_written() ? answered_ : unanswered_;
        if (queue.size() >= most_waiting) return false;
        queue.push_back(std::move(step));
    }
    wake_.notify_one();
    return true;
}

void HandshakePool::work() {
    yield_to_other_threads();
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || !answered_.empty() || !unanswered_.empty(); });
        if (stopping_) return;
        std::deque<Step>& queue = answered_.empty() ? unanswered_ : answered_;
        Step next = std::move(queue.front());
        queue.pop_front();
        lock.unlock();
        const Channel::Status status = take_step(next);
        scheduler_.post([done = std::exchange(next.done, {}), status] { done(status); });
    }
}

}  // namespace chess::server
