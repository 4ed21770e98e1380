#pragma once

#include <list>

#include "common/engine/choice/engine_chooser.hpp"
#include "common/engine/search/strength.hpp"

namespace chess {

/// Engines that are shared among games, each choosing a move in one. It has no queue: who goes next is its owner's
/// business.
class EnginePool {
public:
    /// An engine that fails is started again this many times for one move.
    static constexpr int retries = 2;

    /// A move that is wanted. The functions are called from the loop, except `plan` for the first try.
    struct Job {
        Level level;
        std::function<Search()> plan;                        ///< Asked again for each try, since clocks run meanwhile.
        std::function<void(const SearchResult&)> on_done;    ///< With the move, or the last failure.
        std::function<void(const std::string&)> on_retry;    ///< With an earlier failure. May be empty.
        std::function<void(const Evaluation&)> on_progress;  ///< May be empty.
    };

    EnginePool(io::Loop& loop, const EngineRoster& roster, int count);

    /// Replaces any job for that game. Returns false if all engines are busy with others.
    bool play(const std::string& game, Job job);
    void cancel(const std::string& game);
    bool is_thinking_about(const std::string& game, const Position& position) const;

private:
    /// One engine, and what it is busy with.
    struct Slot {
        Slot(io::Loop& loop, const EngineRoster& roster) : engine(loop, roster), pause(loop) {}

        EngineChooser engine;
        io::Timer pause;
        std::string game;  ///< The present one or the last.
        std::optional<Job> job;
        std::optional<Position> position;
    };

    void begin(Slot& slot, const Job& job, int failures);
    static void finish(Slot& slot, const SearchResult& answer);

    std::list<Slot> slots_;
    std::mt19937 random_{std::random_device()()};
};

}  // namespace chess
