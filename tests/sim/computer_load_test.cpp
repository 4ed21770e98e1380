// Many games against the computer, on few engines.
#include <list>

#include "computer_fixture.hpp"
#include "server/service/computer/computer_moves.hpp"

namespace chess::sim {
namespace {

class BusyComputer : public WithComputer {
protected:
    const proto::PlayComputer engine_first{.level = 8, .color = proto::SeatChoice::black};

    ScriptedClient& arrive(const server::Origin& origin) {
        ScriptedClient& client = crowd_.emplace_back(world_, origin);
        client.must(proto::Hello{});
        return client;
    }

    std::list<ScriptedClient> crowd_;
};

TEST_F(BusyComputer, HasLimitsForEachPlayerAndAddressThatOutlastARestart) {
    world_.limits = {.computer_games_per_address = 3, .computer_games_per_player = 2};
    restart();
    come_back();
    const auto finished = visitor_->must(engine_first).game;
    visitor_->must(proto::Resign{finished});
    const auto first = visitor_->must(engine_first).game;
    visitor_->must(engine_first);
    restart();
    come_back();
    EXPECT_EQ(visitor_->ask(engine_first), "rate_limited");
    EXPECT_EQ(visitor_->ask(proto::Offer{{finished, proto::OfferKind::rematch}}), "rate_limited");
    EXPECT_EQ(visitor_->ask(proto::Create{}), "ok");

    ScriptedClient& neighbour = arrive({.address = "here"});
    EXPECT_EQ(neighbour.ask(engine_first), "ok");
    EXPECT_EQ(neighbour.ask(engine_first), "rate_limited");
    EXPECT_EQ(arrive({.address = "there"}).ask(engine_first), "ok");
    visitor_->must(proto::Resign{first});
    EXPECT_EQ(neighbour.ask(engine_first), "ok");
}

TEST_F(BusyComputer, AnswersAClassInTimeOnTwoEngines) {
    engines().delay = 1h;
    for (int i = 0; i < 40; ++i) arrive({.address = "school"}).must(engine_first);
    engines().delay = {};
    engines().size = 2;
    engines().asked.clear();
    restart();  // All forty are due at one moment.
    wait(3s);
    EXPECT_EQ(engines().asked.size(), 40U);
    EXPECT_THAT(engines().asked.front().search.time, testing::AllOf(testing::Gt(95ms), testing::Le(100ms)));
    EXPECT_EQ(engines().most_at_once, 2);
    wait(10s);
    for (const auto& [game, log] : world_.store().logs())
        EXPECT_TRUE(std::holds_alternative<server::Moved>(log.back().event.change)) << game;
}

TEST_F(BusyComputer, LetsNoAddressHoldUpAnother) {
    engines().delay = 1s;
    for (int i = 0; i < 30; ++i) arrive({.address = "school"});
    for (ScriptedClient& pupil : crowd_) pupil.send(engine_first);
    wait(4s);
    visitor_->must(engine_first);
    wait(4s);
    EXPECT_EQ(state().ply, 1);
    EXPECT_LT(engines().asked.size(), 10U);
}

TEST_F(BusyComputer, IsChargedForItsSearchAndNotForTheWait) {
    const auto game = begin(proto::TimeControl{8s, 0s}, 8);
    engines().delay = 20s;
    visitor_->must(proto::PlayMove{game, "Nf3"});
    wait(21s);
    EXPECT_EQ(state().ply, 4);
    EXPECT_EQ(engines().asked.back().search.time, 200ms);
    EXPECT_EQ(state().clock.value().left.black, 7800ms);
    wait(10s);
    EXPECT_EQ(state().reason, Reason::timeout);
    EXPECT_EQ(state().result, "0-1");
}

TEST_F(BusyComputer, BeginsNoGameWhileTooManyWait) {
    engines().delay = 1h;
    ScriptedClient& tireless = arrive({.address = "office", .trusted = true});
    for (int i = 0; i <= server::ComputerMoves::most_waiting; ++i) tireless.must(engine_first);
    EXPECT_EQ(visitor_->ask(engine_first), "server_full");
    engines().delay = {};
    wait(1h);
    EXPECT_EQ(visitor_->ask(engine_first), "ok");
}

}  // namespace
}  // namespace chess::sim
