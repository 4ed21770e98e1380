// chess-client-bench: how fast the real client answers a key, how much it writes, and how often it wakes at rest.
#include <algorithm>
#include <sstream>
#include <thread>

#include <fmt/core.h>

#include "common/cli/command_line.hpp"
#include "tests/support/pseudo_terminal.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct Sample {
    double milliseconds;
    std::size_t bytes;
};

/// Walks the cursor up and down the board. A step ends with the last byte that it causes.
std::vector<Sample> walk(PseudoTerminal& terminal) {
    std::vector<Sample> samples;
    for (int i = 0; i < 240; ++i) {
        const std::size_t before = terminal.raw_output().size();
        const auto pressed = Clock::now();
        auto last_byte = pressed;
        terminal.type(i / 6 % 2 == 0 ? "k" : "j");
        while (terminal.has_output_within(last_byte == pressed ? 1s : 10ms)) {
            last_byte = Clock::now();
            terminal.raw_output();
        }
        if (last_byte == pressed) throw std::runtime_error("a key had no effect");
        samples.push_back({std::chrono::duration<double, std::milli>(last_byte - pressed).count(),
                           terminal.raw_output().size() - before});
    }
    std::ranges::sort(samples, {}, &Sample::milliseconds);
    return samples;
}

double report(std::string_view what, const std::vector<Sample>& samples, double yardstick) {
    const double median = samples[samples.size() / 2].milliseconds;
    fmt::print("{:<22} median {:.2f} ms ({:.0f} times the echo), p99 {:.2f} ms, at most {} bytes\n", what, median,
               yardstick > 0 ? median / yardstick : 1, samples[samples.size() * 99 / 100].milliseconds,
               std::ranges::max(samples, {}, &Sample::bytes).bytes);
    return median;
}

long sleeps_of(pid_t process) {
    const std::string status = read_file(fmt::format("/proc/{}/status", process));
    const std::string field = "\nvoluntary_ctxt_switches:";
    return std::stol(status.substr(status.find(field) + field.size()));
}

void report_wake_ups(PseudoTerminal& terminal) {
    fmt::print("At rest for 21 s, it woke at:");
    const auto start = Clock::now();
    for (long seen = sleeps_of(terminal.process().id()); Clock::now() - start < 21s;) {
        std::this_thread::sleep_for(100ms);
        const long now = sleeps_of(terminal.process().id());
        if (now != seen)
            fmt::print(" {:.1f} s (x{})", std::chrono::duration<double>(Clock::now() - start).count(), now - seen);
        seen = now;
    }
    fmt::print("\nThe server's heartbeat comes every 5 s.\n");
}

int run(int argc, const char* const* argv) {
    const cli::CommandLine command_line{
        .program = "chess-client-bench",
        .summary = "Measures the real chess-client on a pseudo-terminal, in an untimed game.",
        .examples = "Examples:\n  chess-client-bench"};
    if (!command_line.parse(argc, argv)) return cli::exit_success;

    PseudoTerminal echo({"/bin/cat"});
    const double yardstick = report("The terminal's echo", walk(echo), 0);
    const ServerProgram server;
    for (const auto& [columns, rows] : {std::pair{200, 60}, {80, 24}}) {
        WireClient black(server.port(), "black");
        const std::string game = black.must("create", {{"color", "black"}})["game"];
        PseudoTerminal client({program("chess-client"), server.address(), "--join", game}, {}, columns, rows);
        client.await("ping");
        report(fmt::format("A cursor step, {}x{}", columns, rows), walk(client), yardstick);
        if (columns == 80) report_wake_ups(client);
    }
    return cli::exit_success;
}

}  // namespace
}  // namespace chess::test

int main(int argc, char** argv) {
    return chess::cli::run_program("chess-client-bench", [&] { return chess::test::run(argc, argv); });
}
