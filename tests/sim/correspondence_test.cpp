#include "scripted_client.hpp"

namespace chess::sim {
namespace {

using proto::LobbyList;
using proto::LobbyPage;
using proto::LookAtLobby;
using proto::SeatChoice;
using proto::State;
using testing::HasSubstr;
using testing::Not;

/// Two accounts, whose clients know correspondence games.
class ByCorrespondence : public testing::Test {
protected:
    static constexpr proto::TimeControl blitz{5min, 0s};

    ByCorrespondence()
        : alice_token_(ScriptedClient(world_).must(proto::Register{"Alice", "correct horse"}).token),
          bob_token_(ScriptedClient(world_).must(proto::Register{"bob", "correct horse"}).token),
          alice_(&connect(alice_token_)),
          bob_(&connect(bob_token_)) {}

    ScriptedClient& connect(const proto::Token& token, bool knows = true) {
        ScriptedClient& client = clients_.emplace_back(world_);
        client.must(proto::Hello{.token = token, .correspondence = knows});
        wait(1s);
        return client;
    }
    ScriptedClient& connect_released(const proto::Token& token) { return connect(token, false); }

    /// Rated and listed, at a day a move, with Alice to play her second.
    proto::GameCode start() {
        const proto::GameCode game =
            alice_->must(proto::Create{.color = SeatChoice::white, .is_private = false, .rated = true, .days = 1}).game;
        bob_->must(proto::Join{game});
        alice_->must(proto::PlayMove{game, "e4"});
        bob_->must(proto::PlayMove{game, "e5"});
        return game;
    }

    void restart_after(Millis down) {
        world_.crash();
        world_.timeline().run_for(down);
        world_.start();
    }
    void wait(Millis time) { world_.timeline().run_for(time); }

    /// The minutes for the move, as a new connection is told them.
    auto minutes_left() {
        return std::chrono::round<std::chrono::minutes>(connect(bob_token_).last<State>().move_left.value());
    }

    World world_{1};
    std::list<ScriptedClient> clients_;
    proto::Token alice_token_;
    proto::Token bob_token_;
    ScriptedClient* alice_;
    ScriptedClient* bob_;
};

TEST_F(ByCorrespondence, DaysMustBeInRangeAndComeWithoutAClock) {
    for (const proto::Seek& kind : {proto::Seek{.days = 0}, {.days = 15}, {.clock = blitz, .days = 3}}) {
        EXPECT_EQ(alice_->ask(kind), "bad_request");
        EXPECT_EQ(alice_->ask(proto::Create{.clock = kind.clock, .days = kind.days}), "bad_request");
        EXPECT_EQ(alice_->ask(proto::Challenge{"bob", kind}), "bad_request");
    }
    EXPECT_EQ(alice_->ask(proto::Create{.days = 14}), "ok");
}

TEST_F(ByCorrespondence, ARestartChangesNothingAndTheLoserOnTimeIsRatedInItsOwnCategory) {
    const proto::GameCode game = start();
    restart_after(23h + 50min);
    EXPECT_EQ(minutes_left(), 10min);
    bob_ = &connect(bob_token_);
    wait(10min);
    EXPECT_EQ(bob_->last<State>().result, "0-1");
    EXPECT_EQ(bob_->last<State>().reason, Reason::timeout);

    const auto standings = bob_->must(proto::GetProfile{}).profile.standings;
    ASSERT_EQ(standings.size(), 1);
    EXPECT_EQ(standings[0].category, proto::Category::correspondence);
    EXPECT_GT(standings[0].rating.value, 1500);
    EXPECT_EQ(bob_->must(proto::GetSummary{game}).summary.days, 1);
}

TEST_F(ByCorrespondence, AMoveThatFellDueWhileTheServerWasDownGetsOneGrace) {
    const proto::GameCode game = start();
    restart_after(30h);
    wait(3min);
    restart_after(2h);
    EXPECT_EQ(minutes_left(), 10h - 1min);
    EXPECT_EQ(connect(alice_token_).ask(proto::PlayMove{game, "Nf3"}), "ok");
    EXPECT_EQ(minutes_left(), 24h);
}

TEST_F(ByCorrespondence, SoDoesOneThatFellDueWhileItsMachineStoodStill) {
    start();
    world_.timeline().freeze_for(23h);
    EXPECT_EQ(minutes_left(), 1h);
    world_.timeline().freeze_for(2h);
    EXPECT_EQ(minutes_left(), 12h);
}

TEST_F(ByCorrespondence, AChallengeWaitsForAnOfflineAccountAndItsRematchKeepsTheDays) {
    bob_->disconnect();
    wait(1s);
    const proto::GameCode game = alice_->must(proto::Challenge{"bob", {.days = 3}}).game;
    restart_after(48h);
    EXPECT_EQ(connect_released(bob_token_).count<proto::Challenged>(), 0);
    bob_ = &connect(bob_token_);
    EXPECT_EQ(bob_->last<proto::Challenged>().kind.days, 3);
    bob_->must(proto::Join{game});
    EXPECT_EQ(minutes_left(), 72h);

    bob_->must(proto::Resign{game});
    bob_->must(proto::Offer{{game, proto::OfferKind::rematch}});
    connect(alice_token_).must(proto::Accept{{game, proto::OfferKind::rematch}});
    wait(1s);
    EXPECT_NE(bob_->last<State>().game, game);
    EXPECT_EQ(bob_->last<State>().days, 3);
}

TEST_F(ByCorrespondence, SeeksPairByTheirDaysAndLeaveASeekOnTheClockStanding) {
    alice_->must(proto::Seek{.clock = blitz});
    alice_->must(proto::Seek{.days = 3});
    bob_->must(proto::Seek{});
    bob_->must(proto::Seek{.days = 2});
    EXPECT_EQ(bob_->count<State>(), 0);
    bob_->must(proto::Seek{.days = 3});
    wait(1min);
    EXPECT_EQ(alice_->last<State>().days, 3);
    EXPECT_EQ(alice_->last<State>().status, proto::Status::active) << "a first move has its days too";

    bob_->must(LookAtLobby{});
    const auto seeks = bob_->last<LobbyPage>().entries;
    ASSERT_EQ(seeks.size(), 2);
    EXPECT_EQ(seeks[0].clock, blitz);
    EXPECT_EQ(seeks[1].days, std::nullopt);
}

TEST_F(ByCorrespondence, AReleasedClientHearsNothingOfItsOwnPlayersGame) {
    ScriptedClient& earlier = connect_released(alice_token_);
    const proto::GameCode game = start();
    ScriptedClient& later = connect_released(alice_token_);
    bob_->must(proto::Say{game, "Good luck"});
    bob_->must(proto::Challenge{"alice", {.days = 2}});
    bob_->disconnect();
    wait(2s);
    for (const ScriptedClient* client : {alice_, &earlier, &later}) {
        const bool knows = client == alice_;
        EXPECT_EQ(client->count<State>() > 0, knows);
        EXPECT_EQ(client->count<proto::Said>() > 0, knows);
        EXPECT_EQ(client->count<proto::Presence>() > 0, knows);
        EXPECT_EQ(client->count<proto::Challenged>() > 0, knows);
    }
}

TEST_F(ByCorrespondence, AReleasedClientThatAsksAboutOneIsToldToUpdate) {
    const proto::GameCode finished = start();
    bob_->must(proto::Resign{finished});
    const proto::GameCode game = start();
    bob_->must(proto::Seek{.days = 3});
    bob_->must(LookAtLobby{});
    const proto::EntryNumber seek = bob_->last<LobbyPage>().entries.at(0).number;

    ScriptedClient& released = connect_released(alice_token_);
    const std::vector<proto::Request> requests{proto::Create{.days = 3},
                                               proto::Seek{.days = 3},
                                               proto::Challenge{"bob", {.days = 3}},
                                               proto::AcceptSeek{seek},
                                               proto::Join{game},
                                               proto::Watch{game},
                                               proto::PlayMove{game, "Nf3"},
                                               proto::Resign{game},
                                               proto::Say{game, "Hello"},
                                               proto::GetPgn{finished},
                                               proto::GetSummary{finished},
                                               proto::GetReplay{finished},
                                               proto::Offer{{finished, proto::OfferKind::rematch}},
                                               proto::GetLeaders{proto::Category::correspondence}};
    for (const proto::Request& request : requests) {
        ASSERT_EQ(released.ask(request), "not_allowed") << encode(request);
        EXPECT_THAT(released.last<proto::Error>().message, HasSubstr("Update")) << encode(request);
    }
    EXPECT_EQ(released.ask(proto::WatchPlayer{"bob"}), "no_such_game");
    EXPECT_EQ(released.count<State>(), 0);
}

TEST_F(ByCorrespondence, TheLobbyHasThemInOrderForThoseWhoKnowThemAndNotAtAllForOthers) {
    ScriptedClient& released = connect_released(bob_token_);
    released.must(LookAtLobby{});
    bob_->must(LookAtLobby{});
    for (int days = 1; days <= 6; ++days) {
        alice_->must(proto::Create{.is_private = false, .days = days});
        alice_->must(proto::Create{.is_private = false});
    }
    wait(1s);
    const auto all = bob_->last<LobbyPage>();
    EXPECT_EQ(all.total, 12);
    EXPECT_TRUE(all.more);
    ASSERT_EQ(all.entries.size(), 10);
    EXPECT_EQ(all.entries[8].days, 5);
    EXPECT_EQ(all.entries[9].days, std::nullopt);

    const auto some = released.last<LobbyPage>();
    EXPECT_EQ(some.total, 6);
    EXPECT_FALSE(some.more);
    EXPECT_THAT(some.entries, testing::Each(testing::Field(&proto::LobbyEntry::days, std::nullopt)));

    start();
    released.must(LookAtLobby{LobbyList::games});
    bob_->must(LookAtLobby{LobbyList::games});
    EXPECT_EQ(released.last<LobbyPage>().total, 0);
    EXPECT_EQ(bob_->last<LobbyPage>().total, 1);
}

TEST_F(ByCorrespondence, HistoryExportsAndStandingsLeaveThemOutForAReleasedClient) {
    const proto::GameCode untimed = alice_->must(proto::Create{}).game;
    bob_->must(proto::Join{untimed});
    bob_->must(proto::Resign{untimed});
    for (int games = 0; games <= proto::History::most_games; ++games) bob_->must(proto::Resign{start()});
    EXPECT_EQ(alice_->must(proto::GetHistory{}).history.games.at(0).days, 1);
    EXPECT_THAT(alice_->must(proto::ExportGames{}).pgn, HasSubstr("1/86400"));

    ScriptedClient& released = connect_released(alice_token_);
    const proto::History history = released.must(proto::GetHistory{}).history;
    ASSERT_EQ(history.games.size(), 1);
    EXPECT_EQ(history.games[0].game, untimed);
    EXPECT_EQ(history.next, std::nullopt);
    EXPECT_THAT(released.must(proto::ExportGames{}).pgn,
                testing::AllOf(HasSubstr("Casual game"), Not(HasSubstr("1/86400"))));
    EXPECT_THAT(released.must(proto::GetProfile{}).profile.standings, testing::IsEmpty());
}

}  // namespace
}  // namespace chess::sim
