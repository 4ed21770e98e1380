#pragma once

#include "common/engine/search/search.hpp"
#include "common/engine/uci/uci_text.hpp"
#include "common/io/child_process.hpp"

namespace chess {

/// A UCI engine, started when it is first needed and again after it has failed. Nothing that it does can block the
/// caller, and no move comes out of it that is not legal.
class Engine {
public:
    /// An engine that takes longer has failed, and is killed.
    struct Timeouts {
        Millis to_start = std::chrono::seconds(20);
        Millis to_stop = std::chrono::seconds(3);
    };

    using Answer = SearchResult;

    /// They run from the loop, and may start another search.
    struct Handlers {
        std::function<void(const Answer&)> on_done;
        std::function<void(const Evaluation&)> on_progress;
    };

    Engine(io::Loop& loop, EngineCommand command, Timeouts timeouts)
        : loop_(loop), command_(std::move(command)), timeouts_(timeouts), deadline_(loop) {}

    /// Replaces any search that is under way, whose handlers then hear nothing more.
    void search(Search search, Handlers handlers);
    void cancel();

    /// Starts the engine, and tells what it says of itself or why it failed.
    void identify(std::function<void(const Result<EngineTraits, std::string>&)> done);

private:
    enum class State : std::uint8_t { off, starting, idle, searching, discarding };

    struct Job {
        Search search;
        Handlers handlers;
    };

    void proceed();
    void start();
    void on_line(std::string_view line);
    void configure();
    void begin(const Search& search);
    void conclude(const std::string& best_move);
    void ask_to_stop();
    void send(const std::string& line);
    void set_option(const std::string& name, const std::string& value);

    /// For what goes wrong inside a call, since handlers run only from the loop.
    void fail_soon(const std::string& what);
    void fail(const std::string& what);

    io::Loop& loop_;
    EngineCommand command_;
    Timeouts timeouts_;
    io::Timer deadline_;
    std::unique_ptr<io::ChildProcess> process_;
    EngineTraits traits_;
    State state_ = State::off;
    std::optional<Job> job_;
    std::optional<std::string> game_name_;
    std::function<void(const Result<EngineTraits, std::string>&)> on_identified_;
};

}  // namespace chess
