#include "client/screens/review/retry/move_judge.hpp"

#include <utility>

#include "common/engine/search/game_analysis.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {

void ServerJudge::judge(const Exercise& exercise, Move move, OnVerdict on_verdict) {
    cancel();
    const auto on_ok = [on_verdict](const proto::RetryReply& reply) {
        const proto::TriedMove tried = reply.tried.value_or(proto::TriedMove());
        on_verdict(Verdict{tried.is_good, Advantage::parse(tried.score.value_or(""))});
    };
    const auto give_up = [this, on_verdict](const std::string& sentence) {
        on_verdict(std::nullopt);
        context_.warn(sentence);
    };
    const proto::Retry request{
        .game = game_, .ply = static_cast<int>(exercise.ply), .move = to_uci(move, exercise.line.start().variant())};
    const bool is_sent = context_.send(
        request,
        {question_.guard(on_ok), question_.guard([give_up](const proto::Error& refusal) { give_up(refusal.message); }),
         question_.guard([give_up] { give_up("The connection was lost. Try the move again."); })});
    if (!is_sent) on_verdict(std::nullopt);
}

void EngineJudge::judge(const Exercise& exercise, Move move, OnVerdict on_verdict) {
    cancel();
    if (moves_of(exercise.best, exercise.line.position(), 1) == std::vector{move})
        return on_verdict(Verdict{true, exercise.best.advantage});
    PlayedLine tried = exercise.line;
    tried.play(move);
    question_ = Question{tried, exercise.best.advantage, std::move(on_verdict)};
    if (const auto over = final_evaluation(tried.position())) take(*over);
}

std::optional<EngineQuery> EngineJudge::query() const {
    if (!question_) return std::nullopt;
    return EngineQuery{question_->after, game_, EngineQuery::Purpose::hint};
}

void EngineJudge::take(const Evaluation& evaluation) {
    const std::optional<Question> question = std::exchange(question_, std::nullopt);
    if (!question) return;
    if (!question->best || !evaluation.advantage) return question->on_verdict(Verdict{});
    const double whites_loss = question->best->winning_chances() - evaluation.advantage->winning_chances();
    const bool white_moved = question->after.position().turn() == Color::black;
    question->on_verdict(Verdict{!mark_for(white_moved ? whites_loss : -whites_loss), evaluation.advantage});
}

}  // namespace chess::client
