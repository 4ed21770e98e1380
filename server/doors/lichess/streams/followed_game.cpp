#include "server/doors/lichess/streams/followed_game.hpp"

namespace chess::server::lichess {

bool FollowedGame::update(const proto::State& next) {
    if (next.rev < state_.rev) return false;
    proto::State earlier = std::exchange(state_, next);
    if (is_full(next)) return true;
    state_.start_fen = std::move(earlier.start_fen);
    state_.moves = std::move(earlier.moves);
    state_.time_control = earlier.time_control;
    state_.tournament = std::move(earlier.tournament);
    state_.opened_at = earlier.opened_at;
    state_.from_seek = earlier.from_seek;
    if (next.ply > earlier.ply && next.last_move && state_.moves) state_.moves->push_back(next.last_move->uci);
    return true;
}

}  // namespace chess::server::lichess
