#include "scripted_client.hpp"

namespace chess::sim {
namespace {

/// The game of one minute on a server that has just taken it over. White is back, and has moved.
class TakenOverGame : public testing::Test {
protected:
    TakenOverGame() {
        ScriptedClient white(world_, "wilma");
        ScriptedClient black(world_, "boris");
        const proto::Token whites_token = white.last_reply<proto::HelloReply>().token;
        blacks_token_ = black.last_reply<proto::HelloReply>().token;
        game_ =
            white.must(proto::Create{.color = proto::SeatChoice::white, .clock = proto::TimeControl{1min, 0s}}).game;
        black.must(proto::Join{game_});
        white.must(proto::PlayMove{game_, "e4"});
        black.must(proto::PlayMove{game_, "e5"});
        world_.crash();
        world_.start();
        white_.emplace(world_).must(proto::Hello{.token = whites_token});
        white_->must(proto::PlayMove{game_, "d4"});
    }

    void wait(Millis time) { world_.timeline().run_for(time); }
    proto::State state() const { return white_->last<proto::State>(); }

    World world_{1};
    std::optional<ScriptedClient> white_;
    proto::Token blacks_token_;
    proto::GameCode game_;
};

TEST_F(TakenOverGame, ChargesNothingToAPlayerWhoIsNotBackYet) {
    wait(90s);
    EXPECT_EQ(white_->last<proto::Paused>().clock.value().left.black, 1min);
    EXPECT_NE(white_->ask(proto::Claim{game_}), "ok");

    ScriptedClient black(world_);
    black.must(proto::Hello{.token = blacks_token_});
    wait(10s);
    black.must(proto::PlayMove{game_, "d5"});
    wait(1s);
    EXPECT_THAT(state().clock.value().left.black, testing::AllOf(testing::Gt(49s), testing::Lt(51s)));
}

TEST_F(TakenOverGame, WaitsNoLongerThanTheGrace) {
    wait(world_.limits.restart_grace + 55s);
    EXPECT_EQ(state().status, proto::Status::active);
    wait(10s);
    EXPECT_EQ(state().reason, Reason::timeout);
}

TEST_F(TakenOverGame, DoesNotWaitForAPlayerWhoHasBeenBackAndLeft) {
    {
        ScriptedClient black(world_);
        black.must(proto::Hello{.token = blacks_token_});
        black.must(proto::PlayMove{game_, "d5"});
    }
    wait(1s);
    white_->must(proto::PlayMove{game_, "c4"});
    wait(61s);
    EXPECT_EQ(state().reason, Reason::timeout);
}

using StoreOutOfReach = ScriptedGame;

TEST_F(StoreOutOfReach, StopsTheClockOfAPlayerWhoHasNotTriedToMove) {
    world_.store().failing = true;
    world_.service().stop_clocks();
    wait(5min);
    EXPECT_EQ(black_.count<proto::Paused>(), 1U);

    world_.store().failing = false;
    wait(2s);
    const auto clock = black_.last<proto::State>().clock.value();
    EXPECT_EQ(clock.running, Color::white);
    EXPECT_GT(clock.left.white, 58s);
}

}  // namespace
}  // namespace chess::sim
