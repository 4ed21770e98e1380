#include "accounts_fixture.hpp"

namespace chess::sim {
namespace {

using Membership = WithAccounts;

TEST_F(Membership, AGuestWhoRegistersKeepsTheirGames) {
    const auto greeting = guest_.last_reply<proto::HelloReply>();
    const auto finished = guest_.must(proto::Create{.color = proto::SeatChoice::both}).game;
    guest_.must(proto::Resign{finished});
    const auto open = guest_.must(proto::Create{}).game;
    EXPECT_EQ(guest_.must(proto::Register{"Gustav", password}).player.id, greeting.player.id);

    ScriptedClient laptop(world_);
    EXPECT_EQ(laptop.ask(proto::Hello{.token = greeting.token}), "bad_token") << "it may have been overheard";
    const auto token = laptop.must(proto::LogIn{"GUSTAV", password}).token;
    EXPECT_EQ(laptop.must(proto::Hello{.token = token}).player.name, "Gustav");
    EXPECT_EQ(laptop.must(proto::GetHistory{}).history.games.at(0).game, finished);
    EXPECT_EQ(laptop.last<proto::State>().game, open);
    EXPECT_TRUE(guest_.is_connected());
}

TEST_F(Membership, ANameBelongsToItsAccountEvenWhileItIsOffline) {
    alice_.disconnect();
    EXPECT_EQ(guest_.ask(proto::Register{"aLICE", password}), "name_taken");
    EXPECT_EQ(ScriptedClient(world_, "аlice").last_reply<proto::HelloReply>().player.name, "аlice-2");

    ScriptedClient newcomer(world_);
    newcomer.must(proto::Register{"Gus", password});
    wait(1s);
    EXPECT_EQ(guest_.last<proto::Renamed>().player.name, "gus-2");
}

TEST_F(Membership, ChangingAPasswordEndsTheOtherLogins) {
    ScriptedClient laptop(world_);
    const auto token = laptop.must(proto::LogIn{"alice", password}).token;
    laptop.must(proto::Hello{.token = token});
    EXPECT_EQ(alice_.ask(proto::ChangePassword{"wrong", "battery staple"}), "bad_login");
    EXPECT_EQ(alice_.ask(proto::ChangePassword{password, "short"}), "bad_request");
    alice_.must(proto::ChangePassword{password, "battery staple"});
    wait(1s);
    EXPECT_FALSE(laptop.is_connected());
    EXPECT_TRUE(alice_.is_connected());

    ScriptedClient again(world_);
    EXPECT_EQ(again.ask(proto::Hello{.token = token}), "bad_token");
    EXPECT_EQ(again.ask(proto::LogIn{"alice", password}), "bad_login");
    EXPECT_EQ(again.ask(proto::LogIn{"alice", "battery staple"}), "ok");
    EXPECT_EQ(again.ask(proto::Hello{.token = alice_token_}), "ok");
}

TEST_F(Membership, LoggingOutEndsOnlyThatLogin) {
    ScriptedClient laptop(world_);
    laptop.must(proto::Hello{.token = laptop.must(proto::LogIn{"alice", password}).token});
    alice_.must(proto::LogOut{});
    wait(1s);
    EXPECT_FALSE(alice_.is_connected());
    EXPECT_EQ(ScriptedClient(world_).ask(proto::Hello{.token = alice_token_}), "bad_token");
    EXPECT_TRUE(laptop.is_connected());
}

TEST_F(Membership, SecretsAreRefusedInTheClearExceptFromLoopbackOrATrustedAddress) {
    ScriptedClient outside(world_, server::Origin{.address = "far"});
    EXPECT_EQ(outside.ask(proto::LogIn{"alice", password}), "insecure");
    EXPECT_EQ(outside.ask(proto::Register{"carol", password}), "insecure");
    EXPECT_EQ(outside.ask(proto::Hello{.token = alice_token_}), "insecure");
    EXPECT_EQ(outside.ask(proto::Hello{}), "ok");

    ScriptedClient proxy(world_, server::Origin{.address = "proxy", .trusted = true});
    EXPECT_EQ(proxy.ask(proto::LogIn{"alice", password}), "ok");
    for (int i = 0; i < 5; ++i) EXPECT_EQ(proxy.ask(proto::LogIn{"alice", "a guess"}), "bad_login");
    EXPECT_EQ(proxy.ask(proto::LogIn{"alice", password}), "rate_limited") << "trust lifts no throttle on guessing";
    EXPECT_EQ(guest_.ask(proto::LogIn{"alice", password}), "ok");
}

TEST_F(Membership, AClubCanAskForACodeCloseRegistrationAndRefuseGuests) {
    const auto greeting = guest_.last_reply<proto::HelloReply>();
    const auto guest_token = greeting.token;
    world_.crash();
    world_.limits = {.refuse_guests = true, .club_code = "Caissa"};
    world_.start();
    ScriptedClient carol(world_);
    EXPECT_EQ(carol.ask(proto::Hello{}), "login_required");
    EXPECT_EQ(carol.ask(proto::Hello{.token = guest_token}), "login_required");
    EXPECT_EQ(carol.ask(proto::Register{"carol", password, "kaissa"}), "not_allowed");
    EXPECT_EQ(carol.ask(proto::Hello{.token = carol.must(proto::Register{"carol", password, "caissa"}).token}), "ok");

    EXPECT_EQ(carol.last_reply<proto::HelloReply>().player.id, greeting.player.id)
        << "a guest who is turned away keeps their games";

    world_.crash();
    world_.limits = {.registration_closed = true};
    world_.start();
    EXPECT_EQ(ScriptedClient(world_).ask(proto::Register{"dave", password}), "not_allowed");
}

TEST_F(Membership, AGuestWhoIsRefusedIsToldWhetherToRegister) {
    using proto::Registration;
    const proto::Token token = guest_.last_reply<proto::HelloReply>().token;
    for (const Registration registration : values_of(Registration{})) {
        const bool is_closed = registration == Registration::closed;
        world_.crash();
        world_.limits = {.refuse_guests = true,
                         .registration_closed = is_closed,
                         .club_code = registration == Registration::open ? "" : "Caissa"};
        world_.start();
        for (const proto::Hello& hello : {proto::Hello{}, proto::Hello{.token = token}}) {
            ScriptedClient guest(world_);
            EXPECT_EQ(guest.ask(hello), "login_required");
            const auto refusal = guest.last<proto::Error>();
            EXPECT_EQ(refusal.registration, registration);
            EXPECT_EQ(refusal.message.find("register") == std::string::npos, is_closed) << refusal.message;
        }
    }
}

class AnAccountThatIsGone : public WithAccounts {
protected:
    void tell_the_server() {
        players().note_operator_change(alice_id_);
        wait(3s);
    }

    proto::AboutOffer rematch_offered_by_alice() {
        proto::AboutOffer offer{beat(alice_, bob_), proto::OfferKind::rematch};
        alice_.must(proto::Offer{offer});
        return offer;
    }

    proto::PlayerId alice_id_ = players().account_named("alice")->player.id;
};

TEST_F(AnAccountThatIsGone, ByABanHasNoRematchUntilItIsLifted) {
    const proto::AboutOffer offer = rematch_offered_by_alice();
    players().set_banned(alice_id_, true);
    tell_the_server();
    EXPECT_EQ(bob_.ask(proto::Accept{offer}), "not_allowed");
    EXPECT_EQ(bob_.ask(proto::Offer{offer}), "not_allowed") << "offering too would accept";
    players().set_banned(alice_id_, false);
    EXPECT_EQ(bob_.ask(proto::Accept{offer}), "ok");
}

TEST_F(AnAccountThatIsGone, ByDeletionHasNoRematchAfterARestartEither) {
    const proto::AboutOffer offer = rematch_offered_by_alice();
    world_.crash();
    players().delete_account(alice_id_);
    world_.start();
    ScriptedClient bob(world_);
    bob.must(proto::Hello{.token = bob.must(proto::LogIn{"bob", password}).token});
    EXPECT_EQ(bob.ask(proto::Accept{offer}), "not_allowed");
    EXPECT_EQ(bob.ask(proto::Decline{offer}), "ok");
}

TEST_F(AnAccountThatIsGone, DuringAGameStillLosesItRated) {
    const auto game = start_rated(bob_, alice_);
    bob_.must(proto::PlayMove{game, "e4"});
    alice_.must(proto::PlayMove{game, "e5"});
    players().delete_account(alice_id_);
    tell_the_server();
    wait(1min);
    bob_.must(proto::Claim{game});
    const auto changes = bob_.must(proto::GetSummary{game}).summary.changes;
    ASSERT_EQ(changes.size(), 1);
    EXPECT_EQ(changes[0].color, Color::white);
    EXPECT_EQ(changes[0].after, 1662);
    EXPECT_THAT(world_.store().records().results.ratings_of(alice_id_).played(), testing::IsEmpty());
}

using Challenging = WithAccounts;

TEST_F(Challenging, OnlyAnUntimedOneWaitsForAnAccountThatIsOffline) {
    alice_.disconnect();
    wait(1s);
    EXPECT_EQ(bob_.ask(proto::Challenge{"alice", {blitz}}), "not_allowed");
    EXPECT_EQ(bob_.ask(proto::Challenge{"allce"}), "no_such_player");
    EXPECT_EQ(bob_.ask(proto::Challenge{"BOB"}), "not_allowed");
    const auto game = bob_.must(proto::Challenge{"alice"}).game;
    EXPECT_EQ(bob_.ask(proto::Challenge{"alice"}), "not_allowed");
    world_.crash();
    world_.start();

    ScriptedClient back(world_);
    back.must(proto::Hello{.token = alice_token_});
    wait(1s);
    EXPECT_EQ(back.last<proto::Challenged>().from.name, "bob");
    back.must(proto::Join{game});
    wait(1s);
    EXPECT_FALSE(back.last<proto::Challenged>().open);
    EXPECT_EQ(back.last<proto::State>().status, proto::Status::active);
}

TEST_F(Challenging, CanBeDeclinedAndATimedOneLapses) {
    EXPECT_EQ(bob_.ask(proto::Challenge{"gus", {.rated = true}}), "not_allowed");
    guest_.must(proto::DeclineChallenge{bob_.must(proto::Challenge{"gus", {blitz}}).game});
    wait(1s);
    EXPECT_TRUE(bob_.last<proto::State>().declined);

    bob_.must(proto::Challenge{"gus", {blitz}});
    wait(4min);
    EXPECT_TRUE(guest_.last<proto::Challenged>().open);
    wait(2min);
    EXPECT_FALSE(guest_.last<proto::Challenged>().open);
}

TEST_F(Challenging, ABanEndsThoseFromThePlayerAndThoseForThem) {
    alice_.must(proto::Challenge{"gus"});
    bob_.must(proto::Challenge{"alice"});
    const proto::PlayerId alice = players().account_named("alice")->player.id;
    players().set_banned(alice, true);
    players().note_operator_change(alice);
    wait(4s);
    EXPECT_FALSE(guest_.last<proto::Challenged>().open);
    EXPECT_TRUE(bob_.last<proto::State>().declined);
}

using RatedPlay = WithAccounts;

TEST_F(RatedPlay, NeedsTwoAccountsAndANormalStartAndHasNoTakebacks) {
    EXPECT_EQ(guest_.ask(proto::Seek{.rated = true}), "login_required");
    EXPECT_EQ(guest_.ask(proto::Create{.rated = true}), "login_required");
    EXPECT_EQ(guest_.ask(proto::Join{alice_.must(proto::Create{.rated = true}).game}), "login_required");
    EXPECT_EQ(alice_.ask(proto::Create{.color = proto::SeatChoice::both, .rated = true}), "not_allowed");
    EXPECT_EQ(alice_.ask(proto::Create{.fen = "4k3/8/8/8/8/8/8/Q3K3 w - -", .rated = true}), "not_allowed");
    const auto game = start_rated(alice_, bob_);
    alice_.must(proto::PlayMove{game, "e4"});
    EXPECT_EQ(alice_.ask(proto::Offer{{game, proto::OfferKind::takeback}}), "not_allowed");
}

TEST_F(RatedPlay, ShowsInTheSummaryTheProfileTheLeaderboardAndTheRematch) {
    alice_.must(proto::Abort{start_rated(alice_, bob_)});
    const auto game = beat(alice_, bob_);
    const auto summary = guest_.must(proto::GetSummary{game});
    EXPECT_EQ(summary.score.wins, 1);
    ASSERT_EQ(summary.summary.changes.size(), 2);
    for (const auto& change : summary.summary.changes)
        EXPECT_EQ(change.after, change.color == Color::white ? 1662 : 1338);

    const proto::Standing standing = guest_.must(proto::GetProfile{"alice"}).profile.standings.at(0);
    EXPECT_EQ(standing.category, proto::Category::blitz);
    EXPECT_THAT(standing.course, testing::ElementsAre(1500, 1662));
    EXPECT_EQ(guest_.must(proto::GetLeaders{}).leaders.at(1).name, "bob");
    EXPECT_THAT(guest_.must(proto::GetLeaders{proto::Category::rapid}).leaders, testing::IsEmpty());

    for (ScriptedClient* player : {&alice_, &bob_}) player->must(proto::Offer{{game, proto::OfferKind::rematch}});
    wait(1s);
    EXPECT_EQ(bob_.last<proto::State>().seats.black->rating, (proto::ShownRating{1662, true}));
}

TEST_F(RatedPlay, PairsCloseRatingsAtOnceAndDistantOnesAfterAWait) {
    beat(alice_, bob_);
    const proto::Seek seek{.clock = blitz, .rated = true};
    bob_.must(seek);
    alice_.must(seek);
    guest_.must(proto::Seek{blitz});
    wait(2s);
    EXPECT_EQ(bob_.last<proto::State>().status, proto::Status::finished);
    wait(6s);
    EXPECT_EQ(bob_.last<proto::State>().status, proto::Status::active);
    EXPECT_EQ(guest_.count<proto::State>(), 0);
}

TEST_F(RatedPlay, HistoryAndExportComeInPagesWithoutGapOrRepeat) {
    std::vector<proto::GameCode> played;
    for (int i = 0; i < 12; ++i) played.insert(played.begin(), beat(alice_, bob_));
    const proto::History first = bob_.must(proto::GetHistory{}).history;
    beat(bob_, alice_);
    const proto::History second = bob_.must(proto::GetHistory{first.next}).history;
    EXPECT_EQ(first.games.at(9).game, played[9]);
    EXPECT_EQ(second.games.at(0).game, played[10]);
    EXPECT_EQ(second.games.size(), 2);
    EXPECT_FALSE(second.next);

    const auto rest = bob_.must(proto::ExportGames{{bob_.must(proto::ExportGames{}).next}});
    EXPECT_EQ(std::ranges::count(text::split(rest.pgn, "\n"), "[Event \"Rated game\"]"), 3);
    EXPECT_FALSE(rest.next);
}

TEST_F(RatedPlay, QuickPairingNeverPicksABot) {
    ScriptedClient bot(world_);
    bot.must(proto::Hello{.name = "fish", .bot = true});
    bot.must(proto::Seek{blitz});
    guest_.must(proto::Seek{blitz});
    bot.must(proto::Seek{blitz});
    guest_.must(proto::LookAtLobby{});
    ASSERT_EQ(guest_.count<proto::State>(), 0);
    guest_.must(proto::AcceptSeek{guest_.last<proto::LobbyPage>().entries.at(0).number});
    wait(1s);
    EXPECT_EQ(bot.last<proto::State>().status, proto::Status::active);
}

}  // namespace

}  // namespace chess::sim
