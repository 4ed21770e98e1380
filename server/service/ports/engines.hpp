#pragma once

#include <functional>

#include "common/engine/search/evaluation.hpp"
#include "common/engine/search/level.hpp"
#include "common/engine/search/search.hpp"

namespace chess::server {

/// The last evaluation of a search, or a sentence that says why there is none.
using EvaluationResult = Result<Evaluation, std::string>;

/// The chess engines, which work away from the event loop. Callbacks run on the loop, never from within the call.
class Engines {
public:
    virtual ~Engines() = default;

    /// How many searches may be under way at once. Zero if the server has no engine. Each plays every variant.
    virtual int count() const = 0;

    /// Chooses a move as that level would. An engine that fails is replaced and asked again, a few times; either way
    /// the answer comes within a bounded time. No two searches that are under way may be for one game.
    virtual void choose_move(Level level, Search search, std::function<void(const SearchResult&)> done) = 0;

    /// The same at full strength, for what the engine makes of the position. The line has at least its move.
    virtual void evaluate(Search search, std::function<void(const EvaluationResult&)> done) = 0;
};

}  // namespace chess::server
