#pragma once

#include "client/screens/game/move_sender.hpp"

namespace chess::client {

/// Keeps the open game in step with the server, whether or not it is showing, and says what is worth saying of it.
class GameFollower {
public:
    GameFollower(Context& context, OpenGame& open, MoveSender& moves);
    GameFollower(const GameFollower&) = delete;
    GameFollower& operator=(const GameFollower&) = delete;

    void on_event(const proto::Notice& event);
    void on_welcomed();

    /// An offline game's time runs only while it is watched.
    void set_shown(bool shown);
    void on_closed();

private:
    void on_state(const proto::State& state);
    void tell_of_declined_offers(const proto::State& before);
    void ask_for_full_state();

    /// Asks for the rating changes and the score, if the game has a result.
    void ask_for_summary();

    Context& context_;
    OpenGame& open_;
    MoveSender& moves_;
    bool is_shown_ = false;
    LifeSign life_;
};

}  // namespace chess::client
