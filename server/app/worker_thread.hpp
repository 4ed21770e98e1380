#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/service/ports/scheduler.hpp"
#include "server/service/ports/worker.hpp"

namespace chess::server {

/// A thread that yields to all others, so that its jobs cost no game its time. Those that wait at the end are dropped.
class WorkerThread final : public Worker {
public:
    static constexpr std::size_t most_waiting = 64;

    explicit WorkerThread(Scheduler& scheduler);
    WorkerThread(const WorkerThread&) = delete;
    WorkerThread& operator=(const WorkerThread&) = delete;
    ~WorkerThread() override;

    bool submit(std::function<Sequel()> job) override;

private:
    void work();

    Scheduler& scheduler_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<Sequel()>> waiting_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace chess::server
