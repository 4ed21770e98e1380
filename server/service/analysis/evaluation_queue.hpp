#pragma once

#include <functional>

#include "server/domain/vocabulary.hpp"
#include "server/service/computer/engine_slots.hpp"
#include "server/service/computer/fair_queue.hpp"

namespace chess::server {

/// Searches for the engines that the computer leaves free. Analyses and tried moves have every other turn, so that
/// neither holds the other up, and each kind waits in order. Those who submit bound it.
class EvaluationQueue {
public:
    enum class Purpose : std::uint8_t { analysis, tried_move };
    using Done = std::function<void(const EvaluationResult&)>;

    EvaluationQueue(Engines& engines, EngineSlots& slots) : engines_(engines), slots_(slots) {}

    /// Nothing if the server has an engine.
    std::optional<Refusal> objection() const {
        if (engines_.count() > 0) return std::nullopt;
        return Refusal{ErrorCode::not_allowed, "This server has no chess engine, so it analyses no games."};
    }

    void submit(Purpose purpose, Search search, Done done) {
        waiting_.push(purpose, {std::move(search), std::move(done)});
        slots_.offer();
    }

    /// For `EngineSlots` to call, once the computer has what it needs.
    void start_searches() {
        while (!waiting_.empty() && slots_.has_free()) {
            Waiting next = waiting_.pop();
            slots_.take();
            engines_.evaluate(std::move(next.search),
                              [this, done = std::move(next.done)](const EvaluationResult& result) {
                                  done(result);
                                  slots_.release();
                              });
        }
    }

private:
    struct Waiting {
        Search search;
        Done done;
    };

    Engines& engines_;
    EngineSlots& slots_;
    FairQueue<Purpose, Waiting> waiting_;
};

}  // namespace chess::server
