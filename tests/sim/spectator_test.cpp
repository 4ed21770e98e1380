#include <list>
#include <string>
#include <string_view>

#include "scripted_client.hpp"

namespace chess::sim {

namespace {

class Spectators : public ScriptedGame {
protected:
    Spectators() {
        sam_.must(proto::Watch{game_});
        wait(1s);
    }

    void play(std::string_view moves) {
        for (const std::string_view move : text::split(moves))
            (ply_++ % 2 == 0 ? white_ : black_).must(proto::PlayMove{game_, std::string(move)});
        wait(1s);
    }

    ScriptedClient sam_{world_, "sam"};
    int ply_ = 2;
};

TEST_F(Spectators, InACrowdEachHearEveryStateOnceToTheEnd) {
    std::list<ScriptedClient> crowd;
    for (int i = 0; i < 100; ++i) crowd.emplace_back(world_, "fan").send(proto::Watch{game_});

    wait(1s);
    play("Qh5 Nc6 Bc4 Nf6 Qxf7");
    for (const ScriptedClient& fan : crowd) {
        EXPECT_EQ(fan.count<proto::State>(), 6);
        EXPECT_EQ(fan.last<proto::State>().reason, Reason::checkmate);
        EXPECT_FALSE(fan.last<proto::State>().moves);
    }
    EXPECT_EQ(world_.games_in_memory(), 0);
}

TEST_F(Spectators, WhoFallBehindGetOneFullStateWithoutAnotherMove) {
    sam_.choke(true);
    play("Nf3 Nc6 Bb5");
    EXPECT_EQ(sam_.count<proto::State>(), 1);
    sam_.choke(false);
    wait(2s);
    EXPECT_EQ(sam_.count<proto::State>(), 2);
    EXPECT_THAT(sam_.last<proto::State>().moves, testing::Optional(testing::SizeIs(5)));
    play("a6");
    EXPECT_EQ(sam_.last<proto::State>().ply, 6);
    EXPECT_FALSE(sam_.last<proto::State>().moves);
}

TEST_F(Spectators, WhoFallBehindLoseNoStateToAFloodOfChat) {
    std::list<ScriptedClient> talkers;
    for (int i = 0; i < 10; ++i) talkers.emplace_back(world_, "fan").must(proto::Watch{game_});
    sam_.choke(true);
    play("Nf3");
    for (ScriptedClient& talker : talkers) {
        for (int i = 0; i < 5; ++i) talker.send(proto::Say{game_, "!"});
    }
    wait(2s);
    sam_.choke(false);
    wait(2s);
    EXPECT_THAT(sam_.last<proto::State>().moves, testing::Optional(testing::SizeIs(3)));
    EXPECT_EQ(sam_.count<proto::Said>(), server::SpectatorFeed::most_old_news - 2);
    EXPECT_EQ(sam_.last<proto::Spectators>().count, 11);
}

TEST_F(Spectators, WhoKeepUpLoseNothingOfABurst) {
    std::list<ScriptedClient> talkers;
    for (int i = 0; i < 20; ++i) talkers.emplace_back(world_, "fan").must(proto::Watch{game_});
    for (ScriptedClient& talker : talkers) {
        for (int i = 0; i < 3; ++i) talker.send(proto::Say{game_, "!"});
    }
    world_.timeline().freeze_for(1s);
    wait(1s);
    EXPECT_EQ(sam_.count<proto::Said>(), 60);
}

TEST_F(Spectators, WhoAreBehindAtTheEndStillGetIt) {
    sam_.choke(true);
    play("Qh5 Nc6 Bc4 Nf6 Qxf7");
    EXPECT_EQ(sam_.last<proto::State>().reason, Reason::checkmate);
    EXPECT_THAT(sam_.last<proto::State>().moves, testing::Optional(testing::SizeIs(7)));
}

}  // namespace

}  // namespace chess::sim
