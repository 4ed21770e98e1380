#include "client/app/job_runner.hpp"

#include <utility>

namespace chess::client {

void JobRunner::add(const Job& job) {
    jobs_.push_back(job);
    if (jobs_.size() == 1) start_first();
}

void JobRunner::start_first() {
    const auto report = [this] { loop_.post([this] { finish_first(); }); };
    if (place_ == Place::loop) return report();
    running_ = std::async(std::launch::async, [report, work = jobs_.front().work] {
        try {
            work();
        } catch (...) {
            report();
            throw;  // The future takes it to the loop.
        }
        report();
    });
}

void JobRunner::finish_first() {
    if (place_ == Place::loop) {
        jobs_.front().work();
    } else {
        running_.get();
    }
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    if (!jobs_.empty()) start_first();
    on_done_(job);
}

}  // namespace chess::client
