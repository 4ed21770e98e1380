#pragma once

#include "scripted.hpp"

namespace chess::sim {

/// Two accounts and a guest.
class Club : public testing::Test {
protected:
    static constexpr const char* password = "correct horse";
    static constexpr proto::TimeControl blitz{5min, 3s};

    Club() {
        alice_token_ = alice_.must(proto::Register{"Alice", password}).token;
        bob_.must(proto::Register{"bob", password});
    }

    void wait(Millis time) { world_.timeline().run_for(time); }
    server::SqlRegistry& registry() { return dynamic_cast<server::SqlRegistry&>(world_.store().records().registry); }

    static proto::GameCode start_rated(Scripted& white, Scripted& black) {
        const proto::GameCode game =
            white.must(proto::Create{.color = proto::SeatChoice::white, .clock = blitz, .rated = true}).game;
        black.must(proto::Join{game});
        return game;
    }

    proto::GameCode beat(Scripted& winner, Scripted& loser) {
        const proto::GameCode game = start_rated(winner, loser);
        loser.must(proto::Resign{game});
        wait(1s);
        return game;
    }

    World world_{1};
    Scripted alice_{world_, "al"};
    Scripted bob_{world_, "bob"};
    Scripted guest_{world_, "gus"};
    proto::Token alice_token_;
};

}  // namespace chess::sim
