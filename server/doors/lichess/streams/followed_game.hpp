#pragma once

#include <utility>

#include "proto/game/state.hpp"

namespace chess::server::lichess {

/// A full state that is kept up to date. A session is told only what has changed, while Lichess repeats it all.
class FollowedGame {
public:
    explicit FollowedGame(proto::State full) : state_(std::move(full)) {}

    static bool is_full(const proto::State& state) { return state.moves.has_value(); }

    const proto::State& state() const { return state_; }

    /// Takes in the next state, full or not. Returns false for one that is older than what it has.
    bool update(const proto::State& next);

private:
    proto::State state_;
};

}  // namespace chess::server::lichess
