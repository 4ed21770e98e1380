#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "server/service/ports/log.hpp"
#include "server/service/ports/scheduler.hpp"

namespace chess::test {

/// The loop and the log of a store that has threads of its own. The test's thread runs it.
class ManualLoop : public server::Scheduler, public server::Log {
public:
    void run_until(const std::function<bool()>& condition) {
        while (!condition()) {
            std::unique_lock lock(mutex_);
            ASSERT_TRUE(posted_.wait_for(lock, std::chrono::seconds(60), [this] { return !tasks_.empty(); }));
            const auto tasks = std::exchange(tasks_, {});
            lock.unlock();
            for (const auto& task : tasks) task();
        }
    }

    /// Does what the store has set its timer for. Returns false if it has not.
    bool let_time_pass() {
        if (!std::exchange(timer_is_set_, false)) return false;
        timer_task_();
        return true;
    }

    std::string logged() {
        const std::lock_guard lock(mutex_);
        return logged_;
    }

private:
    class ManualTimer final : public server::Timer {
    public:
        explicit ManualTimer(bool& is_set) : is_set_(is_set) {}
        void set(std::optional<Instant> when) override { is_set_ = when.has_value(); }

    private:
        bool& is_set_;
    };

    void write(server::Severity /*severity*/, std::string_view line) override {
        const std::lock_guard lock(mutex_);
        logged_.append(line).append("\n");
    }
    server::Moment now() const override { return {}; }
    std::unique_ptr<server::Timer> make_timer(std::function<void()> task) override {
        timer_task_ = std::move(task);
        return std::make_unique<ManualTimer>(timer_is_set_);
    }
    void post(std::function<void()> task) override {
        const std::lock_guard lock(mutex_);
        tasks_.push_back(std::move(task));
        posted_.notify_one();
    }

    std::function<void()> timer_task_;
    bool timer_is_set_ = false;
    std::mutex mutex_;
    std::condition_variable posted_;
    std::vector<std::function<void()>> tasks_;
    std::string logged_;
};

}  // namespace chess::test
