#pragma once

#include <list>

#include "client/engine/strength.hpp"
#include "client/model/known_game.hpp"

namespace chess::client {

/// Engines at one level, shared among games: each thinks about one, and a game waits if all are busy.
class Thinkers {
public:
    /// An engine that fails is started again this many times for one move.
    static constexpr int retries = 2;

    /// Gets the move, or the last failure, for the game at that revision.
    using Done = std::function<void(const proto::GameCode&, proto::Revision, const Engine::Answer&)>;

    Thinkers(Reactor& reactor, const EngineCommand& command, Level level, int count, Done done);

    /// Returns false if all are busy. A position that is being thought about already is not begun again.
    bool think(const KnownGame& game);
    void drop(const proto::GameCode& game);

private:
    struct Thinker {
        Thinker(Reactor& reactor, const EngineCommand& command) : engine(reactor, command, {}), pause(reactor) {}

        Engine engine;
        Alarm pause;
        std::optional<KnownGame> game;
    };

    void begin(Thinker& thinker, const KnownGame& game, int failures);
    void finish(Thinker& thinker, const Engine::Answer& answer);

    Level level_;
    Done done_;
    std::list<Thinker> thinkers_;
    std::mt19937 luck_{std::random_device()()};
};

}  // namespace chess::client
