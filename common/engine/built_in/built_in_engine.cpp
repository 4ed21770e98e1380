#include "common/engine/built_in/built_in_engine.hpp"

#include <system_error>

#include "common/base/thread_priority.hpp"
#include "common/engine/built_in/alpha_beta.hpp"

namespace chess {

/// What the two threads share. Only the loop stops the budget, and it does so before the engine goes: a task that
/// finds it not stopped may use the engine.
struct BuiltInEngine::Job {
    Job(Search wanted, bool with_reports)
        : search(std::move(wanted)), budget(search, std::chrono::steady_clock::now), reports(with_reports) {}

    Search search;
    Budget budget;
    bool reports;
};

BuiltInEngine::~BuiltInEngine() {
    if (job_) job_->budget.stop();
    {
        const std::scoped_lock lock(mutex_);
        is_closing_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void BuiltInEngine::search(Search search, Handlers handlers) {
    cancel();
    handlers_ = std::move(handlers);
    job_ = std::make_shared<Job>(std::move(search), handlers_.on_progress != nullptr);
    keep_running_.set(std::chrono::hours(24), [] {});
    try {
        if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
    } catch (const std::system_error& cause) {
        return post_answer(job_, "The built-in search cannot be started: " + cause.code().message() + ".");
    }
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = job_;
    }
    changed_.notify_one();
}

void BuiltInEngine::cancel() {
    if (const SharedJob job = std::exchange(job_, nullptr)) job->budget.stop();
    handlers_ = {};
    keep_running_.cancel();
}

void BuiltInEngine::work() {
    yield_to_other_threads();
    while (const SharedJob job = await_job()) run(job);
}

BuiltInEngine::SharedJob BuiltInEngine::await_job() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return is_closing_ || waiting_; });
    return is_closing_ ? nullptr : std::exchange(waiting_, nullptr);
}

void BuiltInEngine::run(const SharedJob& job) {
    const AlphaBeta::Report report = [&](const Evaluation& evaluation) {
        loop_.post([this, job, evaluation] {
            // A copy, since the handler may start another search, which replaces it.
            if (!job->budget.is_stopped()) std::function(handlers_.on_progress)(evaluation);
        });
    };
    post_answer(job, AlphaBeta(job->search, job->budget).best_move(job->reports ? report : nullptr));
}

void BuiltInEngine::post_answer(const SharedJob& job, const SearchResult& answer) {
    loop_.post([this, job, answer] {
        if (job->budget.is_stopped()) return;
        const auto on_done = std::move(handlers_.on_done);
        cancel();
        on_done(answer);
    });
}

}  // namespace chess
