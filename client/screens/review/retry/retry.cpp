#include "client/screens/review/retry/retry.hpp"

#include <algorithm>
#include <utility>

namespace chess::client {

Retry::Retry(std::vector<Exercise> exercises, std::unique_ptr<MoveJudge> judge, std::string game)
    : exercises_(std::move(exercises)),
      was_found_(exercises_.size()),
      judge_(std::move(judge)),
      game_(std::move(game)) {
    go(0);
}

std::vector<Move> Retry::moves_from(const Origin& origin) const {
    return stage_ == Stage::looking ? legal_moves_from(present_position(), origin) : std::vector<Move>();
}

std::size_t Retry::found() const {
    return static_cast<std::size_t>(std::count(was_found_.begin(), was_found_.end(), true));
}

std::optional<Move> Retry::move_on_board() const {
    if (stage_ == Stage::shown) {
        const std::vector<Move> best = moves_of(exercise().best, present_position(), 1);
        return best.empty() ? std::nullopt : std::optional(best.front());
    }
    return attempt_ && stage_ != Stage::looking ? std::optional(attempt_->move) : std::nullopt;
}

void Retry::try_move(Move move) {
    set_hand({});
    attempt_ = Attempt{move};
    stage_ = Stage::judging;
    if (!lacks_best()) ask_judge(move);
}

void Retry::show() {
    judge_->cancel();
    set_hand({});
    stage_ = Stage::shown;
}

bool Retry::go(int direction) {
    const auto next = static_cast<std::ptrdiff_t>(index_) + direction;
    if (next < 0 || next >= std::ssize(exercises_)) return false;
    judge_->cancel();
    index_ = static_cast<std::size_t>(next);
    stage_ = Stage::looking;
    attempt_.reset();
    set_hand({});
    face(exercise().line.position().turn());
    return true;
}

std::optional<EngineQuery> Retry::query() const {
    return lacks_best() ? EngineQuery{exercise().line, game_, EngineQuery::Purpose::hint} : judge_->query();
}

void Retry::take(const Evaluation& evaluation) {
    if (!lacks_best()) return judge_->take(evaluation);
    exercises_[index_].best = evaluation;
    if (attempt_ && stage_ == Stage::judging) ask_judge(attempt_->move);
}

void Retry::ask_judge(Move move) {
    judge_->judge(exercise(), move, [this, move](const std::optional<MoveJudge::Verdict>& verdict) {
        const bool is_good = verdict && verdict->is_good;
        stage_ = is_good ? Stage::solved : Stage::looking;
        attempt_ = verdict ? std::optional(Attempt{move, verdict->score}) : std::nullopt;
        if (is_good) was_found_[index_] = true;
    });
}

}  // namespace chess::client
