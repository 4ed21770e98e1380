#pragma once

#include "client/engine/engine_player.hpp"

namespace chess::client {

/// The opponent in an offline game. It plays only the game on the screen, and grants every takeback and rematch.
class ComputerPlayer final : public EnginePlayer {
public:
    struct Handlers {
        std::function<void(const Identity&, const proto::PlayerId&)> on_welcomed;
        std::function<void(const std::string&)> on_trouble;
    };

    ComputerPlayer(ClientLoop& loop, const Config& config, Handlers handlers)
        : EnginePlayer(loop, config), handlers_(std::move(handlers)) {}

    /// Takes the free seat in that game, or returns to its own.
    void join(const proto::GameCode& game);

private:
    void on_welcomed(const Identity& identity) override;
    void on_game(const KnownGame& game) override;
    void on_engine_failure(const KnownGame& game, const std::string& sentence) override;
    void on_unplayable(const proto::State& state) override;
    bool should_move_in(const KnownGame& game) const override { return game.code() == game_; }

    Handlers handlers_;
    proto::GameCode game_;
    bool welcomed_ = false;
};

}  // namespace chess::client
