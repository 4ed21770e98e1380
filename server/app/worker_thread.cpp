#include "server/app/worker_thread.hpp"

#include <utility>

#include "common/base/thread_priority.hpp"

namespace chess::server {

WorkerThread::WorkerThread(Scheduler& scheduler) : scheduler_(scheduler), thread_([this] { work(); }) {}

WorkerThread::~WorkerThread() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

bool WorkerThread::submit(std::function<Sequel()> job) {
    const std::lock_guard lock(mutex_);
    if (waiting_.size() >= most_waiting) return false;
    waiting_.push_back(std::move(job));
    wake_.notify_one();
    return true;
}

void WorkerThread::work() {
    yield_to_other_threads();
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) return;
        auto job = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        Sequel sequel = job();
        // What the job holds may belong to the loop, and so is let go of there.
        scheduler_.post([sequel = std::move(sequel), job = std::exchange(job, {})] { sequel(); });
    }
}

}  // namespace chess::server
