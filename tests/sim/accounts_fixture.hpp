#pragma once

#include "scripted_client.hpp"

namespace chess::sim {

/// Two accounts and a guest.
class WithAccounts : public testing::Test {
protected:
    static constexpr const char* password = "correct horse";
    static constexpr proto::TimeControl blitz{5min, 3s};

    explicit WithAccounts(Transport transport = Transport::json_lines) : world_(1, transport) {
        alice_token_ = alice_.must(proto::Register{"Alice", password}).token;
        bob_.must(proto::Register{"bob", password});
    }

    void wait(Millis time) { world_.timeline().run_for(time); }
    server::SqlPlayers& players() { return dynamic_cast<server::SqlPlayers&>(world_.store().records().players); }

    static proto::GameCode start_rated(ScriptedClient& white, ScriptedClient& black) {
        const proto::GameCode game =
            white.must(proto::Create{.color = proto::SeatChoice::white, .clock = blitz, .rated = true}).game;
        black.must(proto::Join{game});
        return game;
    }

    proto::GameCode beat(ScriptedClient& winner, ScriptedClient& loser) {
        const proto::GameCode game = start_rated(winner, loser);
        loser.must(proto::Resign{game});
        wait(1s);
        return game;
    }

    World world_;
    ScriptedClient alice_{world_, "al"};
    ScriptedClient bob_{world_, "bob"};
    ScriptedClient guest_{world_, "gus"};
    proto::Token alice_token_;
};

}  // namespace chess::sim
