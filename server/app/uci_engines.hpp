#pragma once

#include <memory>
#include <string>

#include "common/engine/search/engine.hpp"
#include "server/app/engine_options.hpp"
#include "server/service/ports/ports.hpp"

namespace chess::server {

/// Engine processes and the built-in search, started when they are first needed. A thread of its own starts, reads and
/// reaps them, and they have its low priority, so none of that costs a game any time.
class UciEngines final : public Engines {
public:
    /// Throws `std::runtime_error` if the options name an engine that is not there.
    UciEngines(const EngineOptions& options, Scheduler& scheduler, Log& log);
    UciEngines(const UciEngines&) = delete;
    UciEngines& operator=(const UciEngines&) = delete;
    ~UciEngines() override;

    /// Logs which engines play, if any are wanted.
    void announce() const;

    int count() const override { return count_; }
    void choose_move(Level level, Search search, std::function<void(const SearchResult&)> done) override;
    void evaluate(Search search, std::function<void(const EvaluationResult&)> done) override;

private:
    class Worker;

    /// Both handlers run on the worker's thread, unless there can be none.
    void submit(Level level, Search search, const Engine::Handlers& handlers);

    Scheduler& scheduler_;
    Log& log_;
    int count_ = 0;
    std::string announcement_;
    std::function<std::unique_ptr<Worker>()> start_worker_;
    std::unique_ptr<Worker> worker_;  ///< Null until the first search, so that an unused computer costs nothing.
};

}  // namespace chess::server
