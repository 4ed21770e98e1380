#include "server/app/uci_engines.hpp"

#include <stdexcept>
#include <system_error>
#include <thread>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/base/thread_priority.hpp"
#include "common/engine/uci/engine_pool.hpp"

namespace chess::server {

/// The pool, on a thread that alone touches it.
class UciEngines::Worker {
public:
    /// Throws `std::system_error` if there is no descriptor or thread to be had.
    Worker(const EngineCommand& command, int count)
        : pool_(loop_, command, count), thread_([this] {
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
    if (options.command.empty() && !EngineCommand::find("", "")) {
        announcement_ = "the computer does not play here: install Stockfish, or name an engine with --engine";
        return;
    }
    const auto command = EngineCommand::find(options.command, options.settings);
    if (!command) throw std::runtime_error(command.error());
    const std::string program = text::printable(command->words.front());
    if (!io::is_program(command->words.front())) throw std::runtime_error("cannot run the engine " + program);
    count_ = options.count;
    announcement_ = fmt::format("engines for the computer: {} of {}", count_, program);
    start_worker_ = [this, found = *command] { return std::make_unique<Worker>(found, count_); };
}

UciEngines::~UciEngines() = default;

void UciEngines::announce() const {
    if (!announcement_.empty()) log_.info(announcement_);
}

void UciEngines::choose_move(Level level, Search search, std::function<void(const SearchResult&)> done) {
    const std::string game = search.game_name;
    const auto answer = [this, done = std::move(done)](const SearchResult& result) {
        scheduler_.post([done, result] { done(result); });
    };
    const EnginePool::Job job{
        .level = level,
        .plan = [search = std::move(search)] { return search; },
        .on_done = answer,
        .on_retry = [this](const std::string& failure) { log_.warn("replacing an engine: " + failure); }};
    try {
        if (!worker_) worker_ = start_worker_();
    } catch (const std::system_error& cause) {
        return answer("No engine can be started: " + cause.code().message() + ".");
    }
    worker_->play(game, job);
}

}  // namespace chess::server
