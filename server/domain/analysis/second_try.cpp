#include "server/domain/analysis/second_try.hpp"

#include "common/engine/search/game_analysis.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"
#include "server/domain/match/report.hpp"

namespace chess::server {
namespace {

std::optional<Advantage> score_in(const proto::JudgedPosition& position) {
    return position.score ? Advantage::parse(*position.score) : std::nullopt;
}

}  // namespace

Result<SecondTry, Refusal> SecondTry::of(const Game& game, const proto::GameReport& report, int ply,
                                         std::string_view typed) {
    const auto place = static_cast<std::size_t>(ply);
    PlayedLine line(game.position_at(0));
    for (std::size_t earlier = 0; earlier < place; ++earlier) line.play(game.history()[earlier].move());
    const MoveResult move = read_move(line.position(), typed);
    if (!move) return refusal_of(move.error());

    const proto::JudgedPosition& before = report.positions.at(place);
    SecondTry attempt(std::move(line), *move, before);
    if (const auto ending = final_evaluation(attempt.line_.position())) {
        attempt.verdict_ = attempt.verdict_from(ending->advantage);
    } else if (*move == game.history()[place].move()) {
        // A second search must not contradict the report's mark.
        const proto::JudgedPosition& played = report.positions.at(place + 1);
        attempt.verdict_ = {.is_good = !played.mark, .after = attempt.shown_, .score = played.score};
    } else if (!before.best.empty() && before.best.front().uci == to_uci(*move, game.position().variant())) {
        attempt.verdict_ = {.is_good = true, .after = attempt.shown_, .score = before.score};
    }
    return attempt;
}

SecondTry::SecondTry(PlayedLine line, Move move, const proto::JudgedPosition& before)
    : line_(std::move(line)), shown_(shown_after(line_.position(), move)), best_(score_in(before)) {
    line_.play(move);
}

proto::TriedMove SecondTry::verdict_from(const std::optional<Advantage>& after_move) const {
    proto::TriedMove tried{.after = shown_};
    if (!after_move) return tried;
    tried.score = after_move->text();
    if (!best_) return tried;
    const double whites_gain = after_move->winning_chances() - best_->winning_chances();
    const bool white_moved = line_.position().turn() == Color::black;
    tried.is_good = !mark_for(white_moved ? -whites_gain : whites_gain);
    return tried;
}

}  // namespace chess::server
