#include "accounts_fixture.hpp"

namespace chess::sim {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Alice blocks bob.
class BlockedGames : public WithAccounts {
protected:
    void block() { alice_.must(proto::Block{"bob"}); }

    void expect_bob_refused(const proto::Request& request) {
        ASSERT_EQ(bob_.ask(request), "not_allowed") << encode(request);
        EXPECT_THAT(bob_.last<proto::Error>().message, Not(HasSubstr("block")));
    }
    void expect_alice_refused(const proto::Request& request) {
        ASSERT_EQ(alice_.ask(request), "not_allowed") << encode(request);
        EXPECT_THAT(alice_.last<proto::Error>().message, HasSubstr("You have blocked bob"));
    }
};

TEST_F(BlockedGames, NoChallengeGetsThroughEitherWayUntilTheBlockIsLifted) {
    block();
    expect_bob_refused(proto::Challenge{"alice"});
    expect_alice_refused(proto::Challenge{"bob"});
    EXPECT_EQ(alice_.count<proto::Challenged>() + bob_.count<proto::Challenged>(), 0);
    alice_.must(proto::Block{"bob", false});
    EXPECT_EQ(bob_.ask(proto::Challenge{"alice"}), "ok");
}

TEST_F(BlockedGames, AChallengeFromBeforeTheBlockCannotBeAccepted) {
    const proto::GameCode game = alice_.must(proto::Challenge{"bob"}).game;
    block();
    expect_bob_refused(proto::Join{game});
}

TEST_F(BlockedGames, SeeksPassEachOtherByAndPairWithOthers) {
    block();
    alice_.must(proto::Seek{blitz});
    bob_.must(proto::Seek{blitz});
    bob_.must(proto::LookAtLobby{});
    const auto seeks = bob_.last<proto::LobbyPage>().entries;
    ASSERT_EQ(seeks.size(), 2);
    expect_bob_refused(proto::AcceptSeek{seeks[0].number});
    expect_alice_refused(proto::AcceptSeek{seeks[1].number});
    guest_.must(proto::Seek{blitz});
    wait(1s);
    EXPECT_EQ(alice_.last<proto::State>().status, proto::Status::active);
    EXPECT_EQ(bob_.count<proto::State>(), 0);
}

TEST_F(BlockedGames, TheBlockHoldsWhileItsOwnerIsOffline) {
    const proto::GameCode finished = beat(alice_, bob_);
    const proto::GameCode listed = alice_.must(proto::Create{.is_private = false}).game;
    block();
    alice_.disconnect();
    wait(1s);
    expect_bob_refused(proto::Challenge{"alice"});
    expect_bob_refused(proto::Join{listed});
    expect_bob_refused(proto::Offer{{finished, proto::OfferKind::rematch}});
    EXPECT_EQ(guest_.ask(proto::Join{listed}), "ok");
}

TEST_F(BlockedGames, AGameUnderWayGoesOnButHasNoRematch) {
    const proto::GameCode game = start_rated(alice_, bob_);
    block();
    EXPECT_EQ(bob_.ask(proto::Join{game}), "ok");
    bob_.must(proto::Resign{game});
    expect_bob_refused(proto::Offer{{game, proto::OfferKind::rematch}});
    expect_alice_refused(proto::Offer{{game, proto::OfferKind::rematch}});
}

TEST_F(BlockedGames, ASpectatorDoesNotHearOneWhomTheyHaveBlocked) {
    const proto::GameCode game = guest_.must(proto::Create{.color = proto::SeatChoice::both}).game;
    alice_.must(proto::Watch{game});
    bob_.must(proto::Watch{game});
    bob_.must(proto::Say{game, "Before"});
    wait(1s);
    block();
    bob_.must(proto::Say{game, "After"});
    wait(1s);
    EXPECT_EQ(alice_.last<proto::Said>().text, "Before");
    EXPECT_EQ(bob_.last<proto::Said>().text, "After");
}

}  // namespace
}  // namespace chess::sim
