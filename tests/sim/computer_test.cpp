// The server's computer as an opponent, and what becomes of its games when something fails.
#include "common/notation/fen.hpp"
#include "computer_fixture.hpp"

namespace chess::sim {
namespace {

using Computer = WithComputer;
using proto::OfferKind;

TEST_F(Computer, TakesTheOtherSeatAtItsLevelAndMovesFirstAsWhite) {
    EXPECT_THAT(come_back().features, testing::Contains("computer"));
    visitor_->must(proto::PlayComputer{.level = 5, .color = proto::SeatChoice::black, .variant = Variant::chess960});
    wait(200ms);
    EXPECT_TRUE(state().start_fen);
    EXPECT_EQ(state().status, proto::Status::active);
    EXPECT_FALSE(state().rated);
    EXPECT_EQ(state().seats.white.value().name, "Computer level 5");
    EXPECT_TRUE(state().seats.white.value().bot);
    wait(3s);
    EXPECT_EQ(state().ply, 1);
    ASSERT_EQ(engines().asked.size(), 1U);
    EXPECT_EQ(engines().asked.front().level, Level(5));
    EXPECT_EQ(engines().asked.front().search.depth, 5);
}

TEST_F(Computer, IsRefusedWhatItCannotPlay) {
    EXPECT_EQ(visitor_->ask(proto::PlayComputer{.level = 9}), "bad_request");
    EXPECT_EQ(visitor_->ask(proto::PlayComputer{.color = proto::SeatChoice::both}), "bad_request");
    EXPECT_EQ(visitor_->ask(proto::PlayComputer{.fen = "8/8/8/8/8/8/8/8 w - -"}), "bad_fen");
    EXPECT_EQ(visitor_->ask(proto::PlayComputer{.fen = "rnbqkbnr/pppppppp/p7/8/8/8/8/4K3 w - -"}), "bad_fen");
    EXPECT_EQ(world_.games_in_memory(), 0U);
}

TEST_F(Computer, GrantsTakebacksAndRematchesAndDeclinesDraws) {
    const auto game = begin();
    EXPECT_EQ(visitor_->ask(proto::Offer{{game, OfferKind::draw}}), "not_allowed");
    visitor_->must(proto::Offer{{game, OfferKind::takeback}});
    EXPECT_EQ(state().ply, 0);
    visitor_->must(proto::Resign{game});
    wait(1min);
    visitor_->must(proto::Offer{{game, OfferKind::rematch}});
    wait(3s);
    EXPECT_NE(state().game, game);
    EXPECT_EQ(state().seats.white.value().name, "Computer level 3");
    EXPECT_EQ(state().ply, 1);
    EXPECT_EQ(visitor_->must(proto::GetHistory{}).history.games.at(0).players.black.name, "Computer level 3");
}

TEST_F(Computer, DropsItsAnswerToAMoveThatWasTakenBack) {
    const auto game = begin(std::nullopt);
    visitor_->must(proto::PlayMove{game, "Nf3"});
    visitor_->must(proto::Offer{{game, OfferKind::takeback}});
    visitor_->must(proto::PlayMove{game, "Nc3"});
    const std::string fen = state().fen;
    wait(5s);
    EXPECT_EQ(state().ply, 4);
    EXPECT_EQ(engines().asked.size(), 3U);
    EXPECT_EQ(to_fen(engines().asked.back().search.game.position()), fen);
}

TEST_F(Computer, IsNeverAwayAndIsInNoList) {
    const auto game = begin(proto::TimeControl{10min, 0s});
    wait(3min);
    EXPECT_EQ(visitor_->ask(proto::Claim{game}), "not_allowed");
    EXPECT_EQ(visitor_->count<proto::Presence>(), 0U);
    visitor_->must(proto::LookAtLobby{proto::LobbyList::players});
    wait(1s);
    EXPECT_EQ(visitor_->last<proto::LobbyPage>().total, 1);
    visitor_->must(proto::LookAtLobby{proto::LobbyList::games});
    wait(1s);
    EXPECT_EQ(visitor_->last<proto::LobbyPage>().total, 0);
    EXPECT_EQ(world_.store().records().players.count_guests(), 1);
}

TEST_F(Computer, CannotBeImpersonatedChallengedOrLoggedInAs) {
    begin();
    for (const std::string name : {"Computer level 3", "computer 1evel 8"})
        EXPECT_EQ(ScriptedClient(world_).must(proto::Hello{.name = name, .bot = true}).player.name, name + "-2");
    EXPECT_EQ(visitor_->ask(proto::Register{"Computer_level_3", "correct horse"}), "name_taken");
    EXPECT_EQ(visitor_->ask(proto::Challenge{"Computer level 3"}), "no_such_player");
    EXPECT_EQ(visitor_->ask(proto::LogIn{"Computer level 3", "correct horse"}), "bad_login");
}

TEST_F(Computer, WaitsAfterARestartUntilItsOpponentIsBack) {
    visitor_->must(proto::PlayMove{begin(), "Nf3"});
    restart();
    wait(100s);
    come_back();
    EXPECT_EQ(state().ply, 3);
    wait(2s);
    EXPECT_EQ(state().ply, 4);
    EXPECT_GT(state().clock.value().left.white, 55s);
    EXPECT_GT(state().clock.value().left.black, 55s);
}

TEST_F(Computer, MovesAfterARestartInAnUntimedGame) {
    visitor_->must(proto::PlayMove{begin(std::nullopt), "Nf3"});
    restart();
    wait(3s);
    come_back();
    EXPECT_EQ(state().ply, 4);
}

TEST_F(Computer, WithoutAnEngineIsNotOfferedAndEndsAGameWhenItsMoveIsDue) {
    const auto game = begin();
    engines().size = 0;
    restart();
    EXPECT_THAT(come_back().features, testing::Not(testing::Contains("computer")));
    EXPECT_EQ(visitor_->ask(proto::PlayComputer{}), "not_allowed");
    EXPECT_EQ(state().status, proto::Status::active);
    visitor_->must(proto::PlayMove{game, "Nf3"});
    wait(1s);
    EXPECT_EQ(state().reason, Reason::aborted);
    EXPECT_THAT(visitor_->last<proto::Said>().text, testing::HasSubstr("no longer has a chess engine"));
    EXPECT_EQ(visitor_->ask(proto::Offer{{game, OfferKind::rematch}}), "not_allowed");
}

TEST_F(Computer, OutlastsFailuresOfItsEngineButNotForever) {
    const auto game = begin(proto::TimeControl{5s, 0s});
    engines().failures_to_come = 2;
    visitor_->must(proto::PlayMove{game, "Nf3"});
    wait(8s);  // Two rests, three searches, and five timers that may each be late.
    EXPECT_EQ(state().ply, 4);
    EXPECT_GT(state().clock.value().left.black, 4s);

    engines().failures_to_come = 3;
    visitor_->must(proto::PlayMove{game, state().legal.front()});
    wait(10s);
    EXPECT_EQ(state().reason, Reason::aborted);
    EXPECT_THAT(visitor_->last<proto::Said>().text, testing::HasSubstr("has failed"));
    EXPECT_THAT(world_.warnings(), testing::Contains(testing::HasSubstr("stopped unexpectedly")));
}

TEST_F(Computer, MovesOnceTheStoreWorksAgain) {
    for (const auto& clock : {std::optional(bullet), std::optional<proto::TimeControl>()}) {
        visitor_->must(proto::PlayMove{begin(clock), "Nf3"});
        world_.store().failing = true;
        wait(2min);
        world_.store().failing = false;
        wait(8s);
        EXPECT_EQ(state().ply, 4);
        visitor_->must(proto::Resign{state().game});
    }
}

TEST_F(Computer, MovesOnceThoughTheOutcomeOfACommitWasUnknown) {
    visitor_->must(proto::PlayMove{begin(), "Nf3"});
    world_.store().loses_answers = true;
    wait(3s);
    world_.store().loses_answers = false;
    wait(8s);
    EXPECT_EQ(state().ply, 4);
    visitor_->must(proto::PlayMove{state().game, state().legal.front()});
    wait(3s);
    EXPECT_EQ(state().ply, 6);
}

}  // namespace
}  // namespace chess::sim
