#pragma once

#include "common/engine/search/engine.hpp"
#include "common/engine/uci/uci_text.hpp"
#include "common/io/child_process.hpp"

namespace chess {

/// A program that speaks UCI, started when it is first needed and again after it has failed. It is not trusted: it
/// has a deadline for everything, and its moves are checked.
class UciEngine final : public Engine {
public:
    /// An engine that takes longer has failed, and is killed.
    struct Timeouts {
        Millis to_start = std::chrono::seconds(20);
        Millis to_stop = std::chrono::seconds(3);
    };

    UciEngine(io::Loop& loop, EngineCommand command, Timeouts timeouts)
        : loop_(loop), command_(std::move(command)), timeouts_(timeouts), deadline_(loop) {}

    void search(Search search, Handlers handlers) override;
    void cancel() override;

    /// Nothing if only the engine can say, and it has never been started.
    std::optional<bool> plays(const Variant& variant) const;

    /// Starts an engine that has never been ready, and tells what it says of itself or why it failed.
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
    bool set_rules(const Variant& variant);
    void set_skill(double skill);
    void set_lines(int lines);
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
    std::optional<EngineTraits> identified_;  ///< As of when it was last ready, which outlasts a failure.
    std::string rules_;                       ///< The `engine_name` of the variant that it is set to.
    int lines_ = 1;                           ///< The `MultiPV` that it is set to, unless the user has set that.
    LineGatherer gatherer_{1, Color::white};
    State state_ = State::off;
    std::optional<Job> job_;
    std::optional<std::string> game_name_;
    std::function<void(const Result<EngineTraits, std::string>&)> on_identified_;
};

}  // namespace chess
