// The real service under random players, broken connections, repeated requests, failed commits, crashes and
// delays of its own.
#include <gmock/gmock.h>

#include "audit.hpp"
#include "server/domain/match/opening.hpp"

namespace chess::sim {
namespace {

constexpr std::uint32_t batches = 10;
constexpr std::uint32_t seeds_per_batch = SEEDS_PER_BATCH;

struct Report {
    std::set<std::string> findings;
    std::set<std::size_t> kinds_of_event;
};

void cause_trouble(World& world, std::list<Bot>& bots) {
    Timeline& luck = world.timeline();
    if (luck.percent(3))
        std::next(bots.begin(), luck.below(static_cast<std::uint32_t>(bots.size())))->lose_connection();
    if (luck.percent(world.store().failing ? 25 : 2)) world.store().failing = !world.store().failing;
    if (luck.percent(2)) {
        world.crash();
        luck.run_for(100ms + luck.up_to(60s));
        world.start();
    }
}

/// Each is too short to count as a failure of the store, or as a frozen machine.
void cause_delays(World& world) {
    Timeline& luck = world.timeline();
    if (luck.percent(5)) world.store().hang_for(luck.up_to(5s));
    if (luck.percent(10)) luck.stall_for(luck.up_to(1500ms));
    world.hash_time = luck.percent(30) ? luck.up_to(5s) : 100ms;
}

/// Stores a game as a tournament would, and restarts the server so that it is found.
void add_arena_game(World& world, const Bot& white, const Bot& black) {
    if (white.id() == proto::PlayerId() || black.id() == proto::PlayerId()) return;
    Timeline& luck = world.timeline();
    const server::Opened terms{.time_control = proto::TimeControl{40s, 1s},
                               .tournament = proto::TournamentGame{.arena = true},
                               .first_move_limit = 20s};
    const auto opening = server::open_board(terms, {{white.id(), "wilma"}, {black.id(), "boris"}}, luck);
    const server::NewGame game{luck.game_code(), server::stamped(opening, luck.now().wall)};
    world.crash();
    world.store().commit({.appends = {game.append()}}, [](server::CommitStatus /*status*/) {});
    luck.run_for(10s);
    world.start();
}

enum class Twist : std::uint8_t { none, tell_then_commit, delays, arena_games };

Report simulate(std::uint32_t seed, Twist twist = Twist::none) {
    World world(seed);
    world.store().acknowledges_early = twist == Twist::tell_then_commit;
    Timeline& timeline = world.timeline();
    std::vector<proto::GameCode> invitations;
    std::list<Bot> bots;
    for (const bool heartbeat : {true, true, false}) {
        Bot& added = bots.emplace_back(world, heartbeat, invitations);
        added.pipelines = twist == Twist::delays;
        added.goes_berserk = twist == Twist::arena_games;
    }

    for (int round = 0; round < 120; ++round) {
        for (Bot& bot : bots) {
            bot.act();
            timeline.run_for(timeline.up_to(timeline.percent(1) ? 10s : 300ms));
        }
        cause_trouble(world, bots);
        if (twist == Twist::delays) cause_delays(world);
        if (twist == Twist::arena_games && round % 40 == 10) add_arena_game(world, bots.front(), bots.back());
    }
    world.store().failing = false;
    for (int seconds = 0; seconds < 100; ++seconds) {
        for (Bot& bot : bots) bot.stay_connected();
        timeline.run_for(1s);
    }

    Report report{.findings = audit(world, bots)};
    for (const auto& [game, log] : world.store().logs()) {
        for (const FaultyStore::Record& record : log) report.kinds_of_event.insert(record.event.change.index());
    }
    return report;
}

class Simulation : public testing::TestWithParam<std::uint32_t> {};

TEST_P(Simulation, LosesNothingAndKeepsTime) {
    for (std::uint32_t seed = GetParam() * seeds_per_batch; seed < (GetParam() + 1) * seeds_per_batch; ++seed) {
        ASSERT_THAT(simulate(seed).findings, testing::IsEmpty()) << "seed " << seed;
    }
}

TEST_P(Simulation, ChargesNobodyForASlowStoreHasherOrLoop) {
    for (std::uint32_t seed = GetParam() * seeds_per_batch; seed < (GetParam() + 1) * seeds_per_batch; seed += 2) {
        ASSERT_THAT(simulate(seed, Twist::delays).findings, testing::IsEmpty()) << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Batch, Simulation, testing::Range(0U, batches));

TEST(TheSimulation, ReachesEveryKindOfEvent) {
    std::set<std::size_t> kinds;
    const std::size_t all = std::variant_size_v<server::Change>;
    for (std::uint32_t seed = 0; seed < 20 && kinds.size() < all; ++seed) {
        Report report = simulate(seed, Twist::arena_games);
        ASSERT_THAT(report.findings, testing::IsEmpty()) << "seed " << seed;
        kinds.merge(report.kinds_of_event);
    }
    EXPECT_EQ(kinds.size(), all);
}

TEST(TheSimulation, CatchesTellThenCommit) {
    const auto is_loss = [](const std::string& finding) {
        return finding.starts_with("lost: a move") || finding.starts_with("lost: a state");
    };
    std::uint32_t seed = 0;
    while (seed < 100 && std::ranges::none_of(simulate(seed, Twist::tell_then_commit).findings, is_loss)) ++seed;
    EXPECT_LT(seed, 100);
}

}  // namespace
}  // namespace chess::sim
