#pragma once

#include "client/engine/uci_text.hpp"
#include "client/net/child_process.hpp"
#include "common/chess/game.hpp"

namespace chess::client {

/// What an engine is to think about, and how hard.
struct Search {
    struct Clocks {
        ByColor<Millis> left;
        Millis increment{};
    };

    PlayedLine game;  ///< There is a legal move at its end.
    Millis time{};    ///< It is told to stop after this long.
    std::optional<int> depth;
    std::optional<Clocks> clocks;  ///< With these, it judges for itself how much of the time to use.
    std::string game_name;         ///< When it changes, the engine is told that a new game begins.
    double skill = 1;              ///< From 0 to 1, for an engine that has a Skill Level.
};

/// A UCI engine, started when it is first needed and again after it has failed. Nothing that it does can block the
/// caller, and no move comes out of it that is not legal.
class Engine {
public:
    /// An engine that takes longer has failed, and is killed.
    struct Timeouts {
        Millis to_start = std::chrono::seconds(20);
        Millis to_stop = std::chrono::seconds(3);
    };

    /// The error is a sentence.
    using Answer = Result<Move, std::string>;

    /// They run from the loop, and may start another search.
    struct Handlers {
        std::function<void(const Answer&)> on_done;
        std::function<void(const Evaluation&)> on_progress;
    };

    Engine(ClientLoop& loop, EngineCommand command, Timeouts timeouts)
        : loop_(loop), command_(std::move(command)), timeouts_(timeouts), deadline_(loop) {}

    /// Replaces any search that is under way, whose handlers then hear nothing more.
    void search(Search search, Handlers handlers);
    void cancel();

    /// That of the last search.
    const std::optional<std::string>& game_name() const { return game_name_; }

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

    ClientLoop& loop_;
    EngineCommand command_;
    Timeouts timeouts_;
    Timer deadline_;
    std::unique_ptr<ChildProcess> process_;
    EngineTraits traits_;
    State state_ = State::off;
    std::optional<Job> job_;
    std::optional<std::string> game_name_;
    std::function<void(const Result<EngineTraits, std::string>&)> on_identified_;
};

}  // namespace chess::client
