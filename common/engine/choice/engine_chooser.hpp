#pragma once

#include <memory>
#include <vector>

#include "common/engine/built_in/built_in_engine.hpp"
#include "common/engine/choice/engine_roster.hpp"
#include "common/engine/uci/uci_engine.hpp"

namespace chess {

/// The one place that decides who searches a position.
///
/// Standard chess and Chess960 go to the roster's engine for them. Another variant goes to the named engine, or else to
/// Fairy-Stockfish, if that lists it: one that does not would play standard chess without a word. The built-in search
/// takes the rest. A program that fails is an error, and is never passed over in silence.
class EngineChooser final : public Engine {
public:
    /// Starts nothing until it is needed.
    EngineChooser(io::Loop& loop, const EngineRoster& roster);

    void search(Search search, Handlers handlers) override;
    void cancel() override;

private:
    /// A search that waits for a program to say what it plays.
    struct Pending {
        Search search;
        Handlers handlers;
    };

    /// The programs that might search it, the preferred one first.
    std::vector<UciEngine*> programs_for(const Position& position) const;
    void hand_over();
    void ask_what_it_plays(UciEngine& program);

    std::unique_ptr<UciEngine> named_;
    std::unique_ptr<UciEngine> stockfish_;
    std::unique_ptr<UciEngine> fairy_stockfish_;
    BuiltInEngine built_in_;
    std::optional<Pending> pending_;
    const UciEngine* awaited_ = nullptr;
    Engine* chosen_ = nullptr;
};

}  // namespace chess
