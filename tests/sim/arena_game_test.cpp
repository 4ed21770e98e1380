#include "accounts_fixture.hpp"
#include "server/domain/match/opening.hpp"

namespace chess::sim {
namespace {

using proto::State;

/// A rated arena game in which Alice has White, stored as a tournament would store it, and found after a restart.
class ArenaGame : public WithAccounts {
protected:
    ArenaGame() {
        const server::Opened terms{.time_control = blitz,
                                   .rated = true,
                                   .tournament = proto::TournamentGame{.name = "Friday blitz", .arena = true},
                                   .first_move_limit = 45s};
        const auto opening = server::open_board(
            terms, {players().account_named("alice")->player, players().account_named("bob")->player},
            world_.timeline());
        const server::NewGame stored{game_, server::stamped(opening, world_.timeline().now().wall)};
        world_.store().commit({.appends = {stored.append()}}, [](server::CommitStatus /*status*/) {});
        wait(1s);
        restart();
    }

    /// Alice comes back a minute later.
    void restart() {
        world_.crash();
        world_.start();
        wait(1min);
        white_ = &connections_.emplace_back(world_);
        white_->must(proto::Hello{.token = alice_token_});
        wait(1s);
    }

    proto::GameCode game_{"arena1"};
    std::list<ScriptedClient> connections_;
    ScriptedClient* white_ = nullptr;
};

TEST_F(ArenaGame, BerserkIsToldInBriefAndOutlastsARestart) {
    white_->must(proto::GoBerserk{game_});
    EXPECT_TRUE(white_->last<State>().berserk.white);
    EXPECT_EQ(white_->last<State>().moves, std::nullopt);
    restart();
    const auto state = white_->last<State>();
    EXPECT_TRUE(state.berserk.white);
    EXPECT_EQ(state.clock->left.white, 150s);
    EXPECT_EQ(state.clock->left.black, 5min);
    EXPECT_EQ(white_->ask(proto::GoBerserk{game_}), "not_allowed");
}

TEST_F(ArenaGame, AFirstMoveThatDoesNotComeAbortsItAndChangesNoRating) {
    ScriptedClient black(world_);
    black.must(proto::Hello{.token = black.must(proto::LogIn{"bob", password}).token});
    white_->must(proto::PlayMove{game_, "e4"});
    wait(44s);
    EXPECT_EQ(white_->last<State>().status, proto::Status::active);
    wait(2s);
    EXPECT_EQ(white_->last<State>().reason, Reason::aborted);
    EXPECT_THAT(white_->must(proto::GetProfile{}).profile.standings, testing::IsEmpty());
    EXPECT_EQ(white_->ask(proto::Offer{{game_, proto::OfferKind::rematch}}), "not_allowed");
}

}  // namespace
}  // namespace chess::sim
