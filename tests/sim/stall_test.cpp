#include "scripted_client.hpp"

namespace chess::sim {
namespace {

using FrozenServer = ScriptedGame;

TEST_F(FrozenServer, CostsNobodyTimeOrAMove) {
    white_.send(proto::PlayMove{game_, "d4"});
    world_.timeline().freeze_for(5min);
    wait(5s);
    const auto state = black_.last<proto::State>();
    EXPECT_EQ(state.last_move.value().san, "d4");
    EXPECT_GT(state.clock.value().left.white, 57s);
    EXPECT_THAT(world_.warnings(), testing::ElementsAre(testing::HasSubstr("stood still")));
}

TEST_F(FrozenServer, StartsTheClockAgainByItself) {
    world_.timeline().freeze_for(5min);
    wait(50s);
    EXPECT_EQ(black_.last<proto::State>().status, proto::Status::active);
    wait(15s);
    EXPECT_EQ(black_.last<proto::State>().reason, Reason::timeout);
}

}  // namespace
}  // namespace chess::sim
