#pragma once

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

private:
    std::vector<Job> take() {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        return std::exchange(waiting_, {});
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<Job> waiting_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace chess::server
