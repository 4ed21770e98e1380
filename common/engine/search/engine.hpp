#pragma once

#include <functional>

#include "common/engine/search/evaluation.hpp"
#include "common/engine/search/search.hpp"

namespace chess {

/// Whatever searches positions, one at a time. It belongs to an event loop, which it never blocks, and no move comes
/// out of it that is not legal.
class Engine {
public:
    /// They run from the loop, never from within a call, and may start another search.
    struct Handlers {
        std::function<void(const SearchResult&)> on_done;
        std::function<void(const Evaluation&)> on_progress;  ///< May be empty.
    };

    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// Replaces any search that is under way, whose handlers then hear nothing more.
    virtual void search(Search search, Handlers handlers) = 0;
    virtual void cancel() = 0;
};

}  // namespace chess
