#include "tests/bench/puzzles/waiting_engine.hpp"

#include <csignal>

namespace chess {
namespace {

EngineCommand find_stockfish() {
    auto command = EngineCommand::find("", "");
    if (!command) throw std::runtime_error(command.error());
    return *std::move(command);
}

}  // namespace

WaitingEngine::WaitingEngine() : engine_(loop_, find_stockfish(), {.to_start = std::chrono::minutes(2)}) {
    std::signal(SIGPIPE, SIG_IGN);
}

Evaluation WaitingEngine::evaluate(Search search) {
    search.time = std::chrono::hours(1);
    Evaluation last;
    std::optional<std::string> failure;
    const auto on_done = [&](const SearchResult& answer) {
        if (!answer) failure = answer.error();
        loop_.stop();
    };
    engine_.search(std::move(search),
                   {.on_done = on_done, .on_progress = [&](const Evaluation& seen) { last = seen; }});
    loop_.run();
    if (failure) throw std::runtime_error(*failure);
    return last;
}

}  // namespace chess
