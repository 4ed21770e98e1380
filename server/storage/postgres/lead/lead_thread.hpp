#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "common/base/time.hpp"

namespace chess::server {

/// A thread that does a round of blocking work again and again, until it is destroyed or a round says that it is done.
class LeadThread {
public:
    /// Returns the rest before the next, if there is to be one.
    using Round = std::function<std::optional<Millis>()>;

    explicit LeadThread(Round round)
        : thread_([this, round = std::move(round)] {
              for (auto rest = round(); rest && sleep_for(*rest); rest = round()) {
              }
          }) {}
    LeadThread(const LeadThread&) = delete;
    LeadThread& operator=(const LeadThread&) = delete;

    /// Waits for a round that is under way.
    ~LeadThread() {
        {
            const std::lock_guard lock(mutex_);
            stopping_ = true;
        }
        wake_.notify_one();
        thread_.join();
    }

private:
    /// Returns false if it is to stop.
    bool sleep_for(Millis rest) {
        std::unique_lock lock(mutex_);
        return !wake_.wait_for(lock, rest, [this] { return stopping_; });
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace chess::server
