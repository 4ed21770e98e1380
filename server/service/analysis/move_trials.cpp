#include "server/service/analysis/move_trials.hpp"

#include <utility>

#include <fmt/core.h>

namespace chess::server {
namespace {

Refusal engines_are_busy() {
    return {ErrorCode::server_full, "The server's engines are too busy to judge that move. Try again shortly."};
}

}  // namespace

void MoveTrials::judge(const SecondTry& attempt, proto::RetryReply reply, const Call<proto::RetryReply>& call) {
    reply.tried = attempt.verdict_without_search();
    if (reply.tried) return call.accept(std::move(reply));
    if (const auto refusal = queue_.objection()) return call.refuse(*refusal);
    if (trials_.size() >= most) return call.refuse(engines_are_busy());

    const std::int64_t number = ++last_number_;
    auto patience = scheduler_.make_timer([this, number] { give_up(number); });
    patience->set(scheduler_.now().instant + longest_wait);
    trials_.emplace(number, Trial{attempt, std::move(reply), call, std::move(patience)});

    Search search = attempt.search();
    search.game_name = fmt::format("tried move {}", number);
    queue_.submit(EvaluationQueue::Purpose::tried_move, std::move(search),
                  [this, number](const EvaluationResult& answer) { on_answer(number, answer); });
}

void MoveTrials::give_up(std::int64_t number) {
    if (const auto call = std::exchange(trials_.at(number).unanswered, std::nullopt)) call->refuse(engines_are_busy());
}

void MoveTrials::on_answer(std::int64_t number, const EvaluationResult& answer) {
    Trial trial = std::move(trials_.extract(number).mapped());
    if (!trial.unanswered) return;
    if (!answer) return trial.unanswered->refuse({ErrorCode::unavailable, answer.error()});
    trial.reply.tried = trial.attempt.verdict_from(answer->advantage);
    trial.unanswered->accept(std::move(trial.reply));
}

}  // namespace chess::server
