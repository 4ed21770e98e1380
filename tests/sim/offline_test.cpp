#include "scripted_client.hpp"

namespace chess::sim {
namespace {

TEST(OfflineServer, RunsAClockOnlyWhileItsGameIsWatched) {
    World world(1);
    world.crash();
    world.limits = {.offline = true, .restart_grace = std::chrono::days(36'500)};
    world.start();
    ScriptedClient player(world, "pat");
    const auto game =
        player.must(proto::Create{.color = proto::SeatChoice::both, .clock = proto::TimeControl{1min, 0s}}).game;
    player.must(proto::Watch{game});
    for (const char* move : {"e4", "e5"}) player.must(proto::PlayMove{game, move});
    world.timeline().run_for(10s);
    player.must(proto::Unwatch{game});
    world.timeline().run_for(10min);
    player.must(proto::PlayMove{game, "Nf3"});
    world.timeline().run_for(10min);
    player.must(proto::Watch{game});
    world.timeline().run_for(2s);

    const proto::ClockReading clock = player.last<proto::State>().clock.value();
    EXPECT_THAT(clock.left.white, testing::AllOf(testing::Gt(49s), testing::Lt(51s)));
    EXPECT_GT(clock.left.black, 59s);
    EXPECT_EQ(clock.running, Color::black);
}

}  // namespace

}  // namespace chess::sim
