// chess-reconnect-bench: how timed games fare while thousands of others reconnect over TLS at once.
#include <csignal>
#include <future>

#include <fmt/format.h>

#include "common/base/environment.hpp"
#include "common/base/thread_priority.hpp"
#include "common/cli/command_line.hpp"
#include "tests/bench/reconnect/bystanders.hpp"
#include "tests/bench/reconnect/crowd.hpp"
#include "tests/harness/process.hpp"

namespace chess::load {
namespace {

constexpr std::chrono::seconds quiet_time{8};
constexpr std::chrono::seconds longest_storm{30};

struct Storm {
    std::string server = test::program("chess-server");
    int clients = 2000;
    int games = 60;
};

std::optional<Storm> read_storm(int argc, const char* const* argv) {
    using Takes = cli::Option::Takes;
    Storm storm;
    const cli::CommandLine command_line{
        .program = "chess-reconnect-bench",
        .summary = "Times moves in games close to the flag, first alone and then while a crowd reconnects over TLS.",
        .examples = "Example:\n  chess-reconnect-bench --server OLD/chess-server",
        .options = {
            {"--server", Takes::value, "PROGRAM", "The server to start (default: this build's)",
             [&](const std::string& value) { storm.server = value; }},
            {"--clients", Takes::value, "N", "Size of the crowd (default: 2000)",
             [&](const std::string& value) { storm.clients = cli::integer_in(value, 1, 4000); }},
            {"--games", Takes::value, "N", "Games of bystanders (default: 60)",
             [&](const std::string& value) { storm.games = cli::integer_in(value, 1, 500); }},
        }};
    return command_line.parse(argc, argv) ? std::optional(storm) : std::nullopt;
}

void print_delays(std::string_view when, const DelayHistogram& delays) {
    fmt::print("{}: {} moves, median {:.2f} ms, p99 {:.2f} ms, longest {:.2f} ms\n", when, delays.count(),
               delays.quantile(0.5), delays.quantile(0.99), delays.quantile(1));
}

bool meets_targets(const Storm& storm) {
    using std::chrono::steady_clock;
    test::Program server({storm.server, "--bind", "127.0.0.1", "--port", "0", "--trust", "127.0.0.1"});
    const std::uint16_t port = server.announced_port();
    Crowd crowd(port, storm.clients);
    Bystanders bystanders(port, storm.games, 2 * quiet_time + longest_storm);

    const Instant quiet_until = steady_clock::now() + quiet_time;
    const DelayHistogram quiet = bystanders.play_until([&] { return steady_clock::now() >= quiet_until; });

    auto took = std::async(std::launch::async, [&] {
        yield_to_other_threads();  // The crowd stands for other machines.
        const Instant start = steady_clock::now();
        crowd.reconnect(longest_storm);
        return elapsed(start, steady_clock::now());
    });
    const DelayHistogram busy =
        bystanders.play_until([&] { return took.wait_for(Millis::zero()) == std::future_status::ready; });

    const Millis storm_time = took.get();
    const double target = 5 * quiet.quantile(0.99) + 10;
    fmt::print("{} of {} clients were back after {} ms, with {} retries\n", crowd.present(), storm.clients,
               storm_time.count(), crowd.retries());
    print_delays("Quiet", quiet);
    print_delays("Storm", busy);
    fmt::print("The target for the storm's p99 is {:.2f} ms\n", target);
    fmt::print("{} of {} bystanders' games were lost\n", bystanders.lost(), storm.games);
    for (const auto& [what, times] : bystanders.errors()) fmt::print("  {}: {}\n", what, times);
    return crowd.present() == storm.clients && bystanders.lost() == 0 && busy.count() > 0 &&
           busy.quantile(0.99) <= target;
}

}  // namespace
}  // namespace chess::load

int main(int argc, char** argv) {
    using namespace chess;
    return cli::run_program("chess-reconnect-bench", [&] {
        const auto storm = load::read_storm(argc, argv);
        if (!storm) return cli::exit_success;
        std::signal(SIGPIPE, SIG_IGN);
        allow_all_open_files();
        const bool is_met = load::meets_targets(*storm);
        fmt::print("{}\n", is_met ? "Met" : "Missed");
        return is_met ? cli::exit_success : cli::exit_failure;
    });
}
