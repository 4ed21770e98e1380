// chess-pairing-bench: how long the rounds of seeded Swiss events take to pair.
#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "common/base/time.hpp"
#include "common/cli/command_line.hpp"
#include "server/domain/tournaments/swiss/dutch.hpp"
#include "server/domain/tournaments/tie_breaks/tie_breaks.hpp"
#include "tests/support/random_event.hpp"

namespace chess {
namespace {

constexpr unsigned events_of_each_size = 3;

template <class Work>
double milliseconds_for(Work work) {
    const Instant began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

/// A late round is one in the second half.
void time_swiss_events(int players, int rounds) {
    double early = 0;
    double late = 0;
    double ranking = 0;
    for (unsigned seed = 1; seed <= events_of_each_size; ++seed) {
        test::RandomEvent event(players, rounds, seed, {});
        const server::Crosstable& table = event.table();
        while (!event.is_over()) {
            std::optional<std::vector<server::Pair>> pairs;
            double& slowest = 2 * table.rounds_begun < rounds ? early : late;
            slowest = std::max(slowest, milliseconds_for([&] { pairs = server::pair_swiss(table); }));
            if (!pairs) throw std::runtime_error("a round has no legal pairing");
            event.play(*pairs);
        }
        ranking = std::max(ranking, milliseconds_for([&] { server::ranking_of(table, server::PairingSystem::swiss); }));
    }
    fmt::print(
        "{} players, {} rounds: slowest late round {:.0f} ms, slowest early round {:.0f} ms, standings {:.1f} ms\n",
        players, rounds, late, early, ranking);
}

int time_pairings() {
    time_swiss_events(40, 9);
    time_swiss_events(200, 11);
    time_swiss_events(server::largest_swiss_field, 11);
    return cli::exit_success;
}

}  // namespace
}  // namespace chess

int main() {
    return chess::cli::run_program("chess-pairing-bench", chess::time_pairings);
}
