#pragma once

#include <list>

#include "client/engine/strength.hpp"
#include "client/model/known_game.hpp"

namespace chess::client {

/// Engines at one level, shared among games: each thinks about one, and a game waits if all are busy.
class EnginePool {
public:
    /// An engine that fails is started again this many times for one move.
    static constexpr int retries = 2;

    /// Gets the move, or the last failure, for the game at that revision.
    using Done = std::function<void(const proto::GameCode&, proto::Revision, const Engine::Answer&)>;

    EnginePool(ClientLoop& loop, const EngineCommand& command, Level level, int count, Done done);

    /// Returns false if all are busy. A position that is being thought about already is not begun again.
    bool search(const KnownGame& game);
    void cancel(const proto::GameCode& game);

private:
    /// One engine, and the game that it is busy with.
    struct Slot {
        Slot(ClientLoop& loop, const EngineCommand& command) : engine(loop, command, {}), pause(loop) {}

        Engine engine;
        Timer pause;
        std::optional<KnownGame> game;
    };

    void begin(Slot& slot, const KnownGame& game, int failures);
    void finish(Slot& slot, const Engine::Answer& answer);

    Level level_;
    Done done_;
    std::list<Slot> slots_;
    std::mt19937 random_{std::random_device()()};
};

}  // namespace chess::client
