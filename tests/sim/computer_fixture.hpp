#pragma once

#include "scripted_client.hpp"

namespace chess::sim {

/// A guest, and a server with one engine.
class WithComputer : public testing::Test {
protected:
    static constexpr proto::TimeControl bullet{1min, 0s};

    WithComputer() { token_ = visitor_->must(proto::Hello{.name = "vera"}).token; }

    void wait(Millis time) { world_.timeline().run_for(time); }
    ScriptedEngines& engines() { return world_.engines(); }
    proto::State state() const { return visitor_->last<proto::State>(); }

    /// The visitor is White, has played 1. a3 and had the answer, and is to move.
    proto::GameCode begin(std::optional<proto::TimeControl> clock = bullet, int level = 3) {
        const proto::GameCode game =
            visitor_->must(proto::PlayComputer{.level = level, .color = proto::SeatChoice::white, .clock = clock}).game;
        visitor_->must(proto::PlayMove{game, "a3"});
        wait(3s);
        EXPECT_EQ(state().ply, 2);
        return game;
    }

    void restart() {
        world_.crash();
        world_.start();
    }

    proto::HelloReply come_back() {
        visitor_.emplace(world_);
        const proto::HelloReply greeting = visitor_->must(proto::Hello{.token = token_});
        wait(500ms);
        return greeting;
    }

    World world_{1};
    std::optional<ScriptedClient> visitor_{std::in_place, world_};
    proto::Token token_;
};

}  // namespace chess::sim
