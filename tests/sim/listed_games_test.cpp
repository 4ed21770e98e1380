#include "accounts_fixture.hpp"

namespace chess::sim {
namespace {

using proto::LobbyList;

class ListedGames : public WithAccounts {
protected:
    std::int64_t total_in(LobbyList list) {
        guest_.must(proto::LookAtLobby{list});
        return guest_.last<proto::LobbyPage>().total;
    }

    proto::GameCode play_challenge(const proto::Challenge& challenge) {
        const proto::GameCode game = alice_.must(challenge).game;
        bob_.must(proto::Join{game});
        return game;
    }

    std::string why_not_watched(const std::string& name) {
        EXPECT_EQ(guest_.ask(proto::WatchPlayer{name}), "no_such_game");
        return guest_.last<proto::Error>().message;
    }
};

TEST_F(ListedGames, APublicChallengeIsListedOnceItHasBegunAndSoIsItsRematch) {
    const proto::GameCode game = alice_.must(proto::Challenge{.name = "bob", .is_private = false}).game;
    EXPECT_EQ(total_in(LobbyList::seeks), 0);
    EXPECT_EQ(total_in(LobbyList::games), 0);
    bob_.must(proto::Join{game});
    EXPECT_EQ(total_in(LobbyList::games), 1);
    bob_.must(proto::Resign{game});
    EXPECT_EQ(total_in(LobbyList::games), 0);
    bob_.must(proto::Offer{{game, proto::OfferKind::rematch}});
    alice_.must(proto::Accept{{game, proto::OfferKind::rematch}});
    EXPECT_EQ(total_in(LobbyList::games), 1);
}

TEST_F(ListedGames, AChallengeThatDoesNotSayStaysPrivateEvenFromOneWhoWatchesItsPlayer) {
    const std::string while_idle = why_not_watched("alice");
    play_challenge({.name = "bob"});
    alice_.must(proto::Create{.is_private = false});
    EXPECT_EQ(total_in(LobbyList::games), 0);
    EXPECT_EQ(why_not_watched("alice"), while_idle);
    EXPECT_EQ(guest_.ask(proto::WatchPlayer{"nobody"}), "no_such_player");
}

TEST_F(ListedGames, WatchingAPlayerFollowsTheirGameOnTheClock) {
    play_challenge({.name = "bob", .is_private = false});
    const proto::GameCode timed =
        play_challenge({.name = "bob", .kind = {blitz}, .color = proto::SeatChoice::white, .is_private = false});
    play_challenge({.name = "bob", .is_private = false});
    EXPECT_EQ(guest_.must(proto::WatchPlayer{" ALICE "}).game, timed);
    alice_.must(proto::PlayMove{timed, "e4"});
    wait(1s);
    EXPECT_EQ(guest_.last<proto::State>().game, timed);
    EXPECT_EQ(guest_.last<proto::State>().ply, 1);
}

TEST_F(ListedGames, AnOfflineAccountAndAnOnlineGuestCanBeWatched) {
    const proto::GameCode game = alice_.must(proto::Create{.is_private = false}).game;
    guest_.must(proto::Join{game});
    alice_.disconnect();
    wait(1s);
    EXPECT_EQ(bob_.must(proto::WatchPlayer{"alice"}).game, game);
    EXPECT_EQ(bob_.must(proto::WatchPlayer{"Gus"}).game, game);
}

}  // namespace
}  // namespace chess::sim
