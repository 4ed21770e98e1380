#include "server/app/uci_engines.hpp"

#include <stdexcept>
#include <system_error>
#include <thread>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/base/thread_priority.hpp"
#include "common/engine/choice/engine_pool.hpp"
#include "common/notation/uci.hpp"

namespace chess::server {
namespace {

std::string path_of(const EngineCommand& command) {
    return text::printable(command.words.front());
}

std::string who_plays(const EngineRoster& roster) {
    const EngineCommand* first = roster.for_standard_chess();
    if (first == nullptr) return "the built-in search; Stockfish, or one named with --engine, would be stronger";
    const auto& fairy = roster.fairy_stockfish;
    return fmt::format("{}; for variants, {}the built-in search", path_of(*first),
                       fairy ? path_of(*fairy) + " and " : "");
}

}  // namespace

/// The pool, on a thread that alone touches it.
class UciEngines::Worker {
public:
    /// Throws `std::system_error` if there is no descriptor or thread to be had.
    Worker(const EngineRoster& roster, int count)
        : pool_(loop_, roster, count), thread_([this] {
              yield_to_other_threads();
              loop_.run_until_stopped();
          }) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() {
        loop_.stop();
        thread_.join();
    }

    void play(const std::string& game, const EnginePool::Job& job) {
        loop_.post([this, game, job] {
            if (!pool_.play(game, job)) job.on_done(std::string("Every engine is busy."));
        });
    }

private:
    io::Loop loop_;
    EnginePool pool_;
    std::thread thread_;
};

UciEngines::UciEngines(const EngineOptions& options, Scheduler& scheduler, Log& log)
    : scheduler_(scheduler), log_(log) {
    if (options.count == 0) return;
    const auto roster = EngineRoster::find(options.command, options.settings);
    if (!roster) throw std::runtime_error(roster.error());
    if (const auto& named = roster->named; named && !io::is_program(named->words.front()))
        throw std::runtime_error("cannot run the engine " + path_of(*named));
    count_ = options.count;
    announcement_ = fmt::format("engines for the computer: {} of {}", count_, who_plays(*roster));
    start_worker_ = [this, found = *roster] { return std::make_unique<Worker>(found, count_); };
}

UciEngines::~UciEngines() = default;

void UciEngines::announce() const {
    if (!announcement_.empty()) log_.info(announcement_);
}

void UciEngines::choose_move(Level level, Search search, std::function<void(const SearchResult&)> done) {
    const auto answer = [this, done = std::move(done)](const SearchResult& result) {
        scheduler_.post([done, result] { done(result); });
    };
    submit(level, std::move(search), {.on_done = answer});
}

void UciEngines::evaluate(Search search, std::function<void(const EvaluationResult&)> done) {
    const auto latest = std::make_shared<Evaluation>();
    const auto answer = [this, latest, position = search.game.position(),
                         done = std::move(done)](const SearchResult& move) {
        if (move && latest->line.empty()) latest->line = {to_uci(*move, position.variant())};
        scheduler_.post([done, result = move ? EvaluationResult(*latest) : move.error()] { done(result); });
    };
    submit(Level(Level::highest), std::move(search),
           {.on_done = answer, .on_progress = [latest](const Evaluation& evaluation) { *latest = evaluation; }});
}

void UciEngines::submit(Level level, Search search, const Engine::Handlers& handlers) {
    const std::string game = search.game_name;
    const EnginePool::Job job{
        .level = level,
        .plan = [search = std::move(search)] { return search; },
        .on_done = handlers.on_done,
        .on_retry = [this](const std::string& failure) { log_.warn("replacing an engine: " + failure); },
        .on_progress = handlers.on_progress};
    try {
        if (!worker_) worker_ = start_worker_();
    } catch (const std::system_error& cause) {
        return handlers.on_done("No engine can be started: " + cause.code().message() + ".");
    }
    worker_->play(game, job);
}

}  // namespace chess::server
