#include "tests/bench/load/run.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include "tests/bench/load/loop.hpp"
#include "tests/bench/load/measured_process.hpp"
#include "tests/bench/load/player_pair.hpp"
#include "tests/bench/load/spectator_thread.hpp"

namespace chess::load {

namespace {

using namespace std::chrono_literals;

/// Calls a task with 0, 1, 2 and so on, at evenly spaced times, and catches up if it falls behind.
class Metronome {
public:
    Metronome(asio::io_context& context, int per_second) : timer_(context), per_second_(per_second) {}

    Instant due_at(std::int64_t beat) const { return start_ + std::chrono::nanoseconds(1s) * beat / per_second_; }
    bool is_done() const { return next_ == beats_; }

    void start(Instant now, std::int64_t beats, std::function<void(std::int64_t)> task) {
        start_ = now;
        beats_ = beats;
        task_ = std::move(task);
        tick();
    }

private:
    void tick() {
        while (!is_done() && due_at(next_) <= std::chrono::steady_clock::now()) task_(next_++);
        if (is_done()) return;
        timer_.expires_at(due_at(next_));
        timer_.async_wait([this](const std::error_code& cancelled) {
            if (!cancelled) tick();
        });
    }

    asio::steady_timer timer_;
    int per_second_;
    Instant start_;
    std::int64_t beats_ = 0;
    std::int64_t next_ = 0;
    std::function<void(std::int64_t)> task_;
};

class Run {
public:
    explicit Run(const Plan& plan) : plan_(plan), process_(plan) {
        signals_.async_wait([](const std::error_code& cancelled, int /*signal*/) {
            if (!cancelled) throw std::runtime_error("interrupted");
        });
    }

    Report perform() {
        warm_up();
        report_.warm = process_.resident_kibibytes();
        connect();
        report_.connected = process_.resident_kibibytes();
        play();
        show("");
        return report_;
    }

private:
    static constexpr int featured_rate = 5;
    static constexpr int longest_featured_game = 240;

    /// Enough to fill the server's caches. The connections stay, so that later ones cannot reuse their memory.
    void warm_up() {
        show("Warming up");
        const LinkContext link_context{context_,       process_.port(), link_context_.tls,
                                       warm_up_tally_, false,           plan_.websocket};
        recruit(context_, warmers_, std::clamp(plan_.games + plan_.idle, 1, 200),
                [&](int number) { warmers_.emplace_back(link_context, untimed_, line(number)); });
        for (PlayerPair& pair : warmers_) pair.play_flat_out(160);
        if (!settle(context_, warmers_)) throw std::runtime_error("the server does not answer");
        if (!warm_up_tally_.errors.empty())
            throw std::runtime_error("in the warm-up: " + warm_up_tally_.errors.begin()->first);
    }

    void connect() {
        show("Connecting");
        recruit(context_, idlers_, plan_.idle, [&](int /*number*/) { idlers_.emplace_back(link_context_); });
        recruit(context_, pairs_, plan_.games,
                [&](int number) { pairs_.emplace_back(link_context_, plan_, line(number)); });
        report_.connections = plan_.idle + 2 * plan_.games;
        if (plan_.spectators == 0) return;

        recruit(context_, featured_, 1,
                [&](int /*number*/) { featured_.emplace_back(link_context_, untimed_, featured_line_); });
        spectator_thread_.emplace(
            link_context_, plan_.spectators,
            PassiveClient::Seat{featured_.front().game(), [this](int ply) { return featured_beat_.due_at(ply - 1); }});
        report_.connections += 2 + plan_.spectators;
    }

    void play() {
        const auto cpu_before = process_.cpu_seconds();
        const Instant start = std::chrono::steady_clock::now();
        const std::int64_t wanted = plan_.moves + start_featured_game(start);
        start_games(start);

        const DelayHistogram& delays = report_.players.delays;
        std::size_t resting = 0;
        const auto is_over = [&] {
            while (beat_.is_done() && resting < pairs_.size() && pairs_[resting].is_at_rest()) ++resting;
            return resting == pairs_.size() && featured_beat_.is_done() &&
                   (featured_.empty() || featured_.front().is_at_rest());
        };
        bool answers = true;
        for (int percent = 1; percent <= 100 && answers; ++percent) {
            show(fmt::format("{} of {} moves", delays.count(), wanted));
            answers = run_until(
                context_, [&] { return is_over() || (percent < 100 && delays.count() * 100 >= wanted * percent); });
            if (const auto size = percent % 10 == 0 ? process_.resident_kibibytes() : std::nullopt)
                report_.by_tenth.push_back(*size);
        }
        report_.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (const auto cpu = process_.cpu_seconds(); cpu && cpu_before) report_.cpu_seconds = *cpu - *cpu_before;
        if (delays.count() < wanted) report_.players.fail("a move never came", wanted - delays.count());
        if (spectator_thread_) report_.spectators = spectator_thread_->leave();
    }

    void start_games(Instant start) {
        if (plan_.rate) {
            return beat_.start(start, plan_.moves, [this](std::int64_t move) {
                pairs_[static_cast<std::size_t>(move % plan_.games)].play_at(beat_.due_at(move));
            });
        }
        for (std::int64_t rest = plan_.moves + plan_.games; PlayerPair & pair : pairs_)
            pair.play_flat_out(--rest / plan_.games);
    }

    /// It lasts as long as the others if they have a rate, and otherwise ten seconds. Returns its length.
    int start_featured_game(Instant start) {
        if (!spectator_thread_) return 0;
        const std::int64_t seconds = plan_.rate ? plan_.moves / *plan_.rate : 10;
        const auto plies =
            static_cast<int>(std::clamp<std::int64_t>(seconds * featured_rate, 1, longest_featured_game));
        featured_beat_.start(start, plies,
                             [this](std::int64_t move) { featured_.front().play_at(featured_beat_.due_at(move)); });
        spectator_thread_->watch(plies);
        return plies;
    }

    const Line& line(int number) const { return lines_[static_cast<std::size_t>(number) % lines_.size()]; }

    static void show(const std::string& progress) {
        if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "\r{:<40}\r", progress);
    }

    const Plan& plan_;
    const Plan untimed_{.relay_bytes = plan_.relay_bytes};
    const std::vector<Line> lines_ = move_scripts(200, plan_.plies);
    const Line featured_line_ = move_scripts(1, longest_featured_game).front();
    const TlsContext tls_ = TlsContext::for_client(false);
    MeasuredProcess process_;
    Report report_;
    Measurements warm_up_tally_;

    asio::io_context context_{1};
    asio::signal_set signals_{context_, SIGINT, SIGTERM};
    const LinkContext link_context_{context_,        process_.port(), plan_.tls ? &tls_ : nullptr,
                                    report_.players, plan_.heartbeat, plan_.websocket};
    Metronome beat_{context_, plan_.rate.value_or(1)};
    Metronome featured_beat_{context_, featured_rate};
    std::deque<PlayerPair> warmers_;
    std::deque<PlayerPair> pairs_;
    std::deque<PlayerPair> featured_;
    std::deque<PassiveClient> idlers_;
    std::optional<SpectatorThread> spectator_thread_;
};

}  // namespace

Report run(const Plan& plan) {
    return Run(plan).perform();
}

}  // namespace chess::load
