#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

#include "common/engine/search/engine.hpp"
#include "common/io/loop.hpp"

namespace chess {

/// `AlphaBeta` as an engine. It searches on a thread of its own, at low priority, which begins with the first search.
class BuiltInEngine final : public Engine {
public:
    /// For people, where another engine has its own.
    static constexpr std::string_view name = "Built-in search";

    /// The loop must outlive it.
    explicit BuiltInEngine(io::Loop& loop) : loop_(loop), keep_running_(loop) {}
    BuiltInEngine(const BuiltInEngine&) = delete;
    BuiltInEngine& operator=(const BuiltInEngine&) = delete;
    ~BuiltInEngine() override;

    void search(Search search, Handlers handlers) override;
    void cancel() override;

private:
    struct Job;
    using SharedJob = std::shared_ptr<Job>;

    // On the searching thread.
    void work();
    SharedJob await_job();
    void run(const SharedJob& job);

    /// From any thread. The answer reaches the loop's handler unless the job is cancelled first.
    void post_answer(const SharedJob& job, const SearchResult& answer);

    io::Loop& loop_;
    io::Timer keep_running_;  ///< A loop with nothing to wait for would return before the answer comes.
    Handlers handlers_;
    SharedJob job_;

    std::mutex mutex_;  ///< Guards the next two.
    SharedJob waiting_;
    bool is_closing_ = false;
    std::condition_variable changed_;
    std::thread thread_;
};

}  // namespace chess
