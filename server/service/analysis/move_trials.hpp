#pragma once

#include <map>
#include <memory>

#include "server/domain/analysis/second_try.hpp"
#include "server/service/analysis/evaluation_queue.hpp"
#include "server/service/core/session.hpp"

namespace chess::server {

/// Tried moves that wait for an engine's verdict. Each holds up its connection, so none waits long.
class MoveTrials {
public:
    static constexpr std::size_t most = 32;
    static constexpr Millis longest_wait = std::chrono::seconds(8);

    MoveTrials(Scheduler& scheduler, EvaluationQueue& queue) : scheduler_(scheduler), queue_(queue) {}

    /// Answers the call with that reply and the verdict.
    void judge(const SecondTry& attempt, proto::RetryReply reply, const Call<proto::RetryReply>& call);

private:
    /// It stays until its search ends, even if it was given up on, since the search still has its place in the queue.
    struct Trial {
        SecondTry attempt;
        proto::RetryReply reply;
        std::optional<Call<proto::RetryReply>> unanswered;
        std::unique_ptr<Timer> patience;
    };

    void give_up(std::int64_t number);
    void on_answer(std::int64_t number, const EvaluationResult& answer);

    Scheduler& scheduler_;
    EvaluationQueue& queue_;
    std::map<std::int64_t, Trial> trials_;
    std::int64_t last_number_ = 0;
};

}  // namespace chess::server
