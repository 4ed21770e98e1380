#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace chess::server {

/// A thread that takes all the jobs that have piled up, as one batch. Its owner bounds their number.
template <class Job>
class BatchWorker {
public:
    explicit BatchWorker(std::function<void(std::vector<Job>)> work)
        : thread_([this, work = std::move(work)] {
              for (auto batch = take(); !batch.empty(); batch = take()) work(std::exchange(batch, {}));
          }) {}
    BatchWorker(const BatchWorker&) = delete;
    BatchWorker& operator=(const BatchWorker&) = delete;

    /// Finishes what was asked for.
    ~BatchWorker() {
        {
            const std::lock_guard lock(mutex_);
            stopping_ = true;
        }
        wake_.notify_one();
        thread_.join();
    }

    void push(Job job) {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(job));
        wake_.notify_one();
    }

    /// Returns when all is done, or at the deadline.
    void wait_until_idle(std::chrono::steady_clock::time_point deadline) {
        std::unique_lock lock(mutex_);
        idle_.wait_until(lock, deadline, [this] { return !is_working_ && waiting_.empty(); });
    }

private:
    std::vector<Job> take() {
        std::unique_lock lock(mutex_);
        is_working_ = false;
        idle_.notify_one();
        wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        is_working_ = true;
        return std::exchange(waiting_, {});
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    std::condition_variable idle_;
    std::vector<Job> waiting_;
    bool is_working_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace chess::server
