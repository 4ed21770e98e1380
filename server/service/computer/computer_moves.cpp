#include "server/service/computer/computer_moves.hpp"

#include "common/engine/search/strength.hpp"
#include "common/notation/uci.hpp"

namespace chess::server {
namespace {

bool awaits_computer(const Match& match) {
    return is_computers_turn(match) && !match.paused_until();
}

/// As they stood when the turn began.
std::optional<Search::Clocks> clocks_for_search(const Match& match) {
    const auto& clock = match.clock();
    const auto& control = match.terms().time_control;
    if (!clock || !control) return std::nullopt;
    return Search::Clocks{.left = {clock->balance(Color::white).left, clock->balance(Color::black).left},
                          .increment = control->increment};
}

/// The players at a trusted address take a turn each.
std::string source_of(const Match& match) {
    const auto& address = match.terms().opened_from;
    return address ? address->str() : computer_in(match).value_or(ComputerSeat()).opponent.str();
}

Level level_in(const Match& match) {
    return computer_in(match).value_or(ComputerSeat()).level;
}

}  // namespace

ComputerMoves::ComputerMoves(const Ports& ports, EngineSlots& slots, ActiveGames& games, GameBroadcaster& broadcaster)
    : ports_(ports),
      slots_(slots),
      games_(games),
      broadcaster_(broadcaster),
      start_timer_(ports.scheduler.make_timer([this] { slots_.offer(); })),
      rest_timer_(ports.scheduler.make_timer([this] { end_rests(); })) {}

void ComputerMoves::consider(const Match& match) {
    if (awaits_computer(match) && turns_.try_emplace(match.code()).second) enqueue(match);
}

GameActor* ComputerMoves::find_due(const GameCode& game) const {
    GameActor* actor = games_.find(game);
    return actor != nullptr && awaits_computer(actor->match()) ? actor : nullptr;
}

void ComputerMoves::enqueue(const Match& match) {
    turns_.at(match.code()).queued_at = now();
    waiting_.push(source_of(match), match.code());
    start_timer_->set(now());  // Not from here, since the game is in the middle of telling of its change.
}

void ComputerMoves::start_searches() {
    const int engines = ports_.engines.count();
    while (!waiting_.empty() && (slots_.has_free() || engines == 0)) {
        const int parts = std::max(waiting_.parts_for_next(), engines);
        const GameCode game = waiting_.pop();
        GameActor* actor = find_due(game);
        if (actor == nullptr) {
            turns_.erase(game);
        } else if (engines == 0) {
            withdraw(*actor, "This server no longer has a chess engine, so the game ends without a result.");
        } else {
            // One that has waited behind a long search still gets a fair one, if few wait behind it.
            const Millis left = std::max(intended_wait - elapsed(turns_.at(game).queued_at, now()), intended_wait / 8);
            search(actor->match(), std::max(left * engines / parts, shortest_search));
        }
    }
}

void ComputerMoves::search(const Match& match, Millis longest) {
    Turn& turn = turns_.at(match.code());
    if (std::exchange(turn.position, match.position_revision()) != match.position_revision()) turn.failed_rounds = 0;
    const auto clocks = clocks_for_search(match);
    Search search = search_within(longest, level_in(match), match.game(), clocks);
    search.game_name = match.code().str();
    // What goes beyond the search's own time, such as starting an engine, is the server's delay too.
    const Millis allowed = clocks ? std::min(search.time, clocks->left[match.turn()] / 4) : search.time;
    slots_.take();
    ports_.engines.choose_move(level_in(match), std::move(search),
                               [this, game = match.code(), began = now(), allowed](const SearchResult& answer) {
                                   on_answer(game, answer, std::min(elapsed(began, now()), allowed));
                                   slots_.release();
                               });
}

void ComputerMoves::on_answer(const GameCode& game, const SearchResult& answer, Millis charged) {
    GameActor* actor = find_due(game);
    Turn& turn = turns_.at(game);
    if (actor == nullptr || actor->match().position_revision() != turn.position) return finish(game);
    const Match& match = actor->match();
    if (!answer) {
        ports_.log.warn("the computer has no move: " + answer.error());
        // A game that has hardly begun is not worth the wait, and may be one that this engine cannot play.
        if (++turn.failed_rounds < most_rounds && match.both_have_moved()) return put_to_rest(game);
        return withdraw(*actor, "The server's chess engine has failed, so the game ends without a result.");
    }
    actor->submit(PlayMove{.player = computer_at(level_in(match)).id,
                           .typed = to_uci(*answer, match.game().position().variant()),
                           .seen = turn.position},
                  dated(match, charged), [this, game](const std::optional<Refusal>& refusal) {
                      if (refusal && refusal->code != ErrorCode::stale) return put_to_rest(game);
                      finish(game);
                  });
}

void ComputerMoves::withdraw(GameActor& actor, std::string why) {
    const Match& match = actor.match();
    const proto::Said said{
        .game = match.code(), .from = computer_at(level_in(match)), .text = std::move(why), .among_players = true};
    actor.submit(Withdraw{said.from.id}, dated(match, Millis::zero()),
                 [this, &match, said](const std::optional<Refusal>& refusal) {
                     if (refusal) return put_to_rest(said.game);
                     broadcaster_.pass_on(match, said);
                     finish(said.game);
                 });
}

void ComputerMoves::put_to_rest(const GameCode& game) {
    resting_.emplace_back(now() + rest, game);
    rest_timer_->set(resting_.front().first);
}

void ComputerMoves::end_rests() {
    for (; !resting_.empty() && resting_.front().first <= now(); resting_.pop_front()) {
        const GameCode& game = resting_.front().second;
        if (const GameActor* actor = find_due(game)) {
            enqueue(actor->match());
        } else {
            turns_.erase(game);
        }
    }
    if (!resting_.empty()) rest_timer_->set(resting_.front().first);
}

void ComputerMoves::finish(const GameCode& game) {
    turns_.erase(game);
    if (const GameActor* actor = games_.find(game)) consider(actor->match());
}

Moment ComputerMoves::dated(const Match& match, Millis charged) const {
    const Moment present = ports_.scheduler.now();
    return {.instant = std::min(match.turn_began().instant + charged, present.instant), .wall = present.wall};
}

}  // namespace chess::server
