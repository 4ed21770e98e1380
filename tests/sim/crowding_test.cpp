// The limits that keep one address from filling the server with games or guests.
#include <list>

#include "scripted_client.hpp"
#include "server/storage/sql/sql_players.hpp"

namespace chess::sim {
namespace {

class Crowding : public testing::Test {
protected:
    static constexpr proto::SeatChoice both = proto::SeatChoice::both;

    void restart(const server::Limits& limits) {
        world_.crash();
        world_.limits = limits;
        world_.start();
    }
    void wait(Millis time) { world_.timeline().run_for(time); }

    ScriptedClient& connect(const std::string& address) {
        return clients_.emplace_back(
            world_, server::Origin{.address = address, .trusted = address == "trusted", .loopback = true});
    }
    ScriptedClient& guest_from(const std::string& address, const std::string& name = "guest") {
        ScriptedClient& client = connect(address);
        client.must(proto::Hello{.name = name});
        return client;
    }

    proto::Status status_of(const proto::GameCode& game) {
        return server::Match::replay(game, world_.store().events_of(game), {}).status();
    }

    server::SqlPlayers& players() { return dynamic_cast<server::SqlPlayers&>(world_.store().records().players); }
    std::vector<std::string> stored_names() {
        std::vector<std::string> names;
        players().for_each_player(
            [&](const server::PlayerRecord& record, WallTime /*since*/) { names.push_back(record.player.name); });
        return names;
    }

    /// Comes as a new guest, and leaves.
    proto::HelloReply visit(const std::string& name) {
        ScriptedClient& client = guest_from("home", name);
        client.disconnect();
        wait(1s);
        return client.last_reply<proto::HelloReply>();
    }

    World world_{1};
    std::list<ScriptedClient> clients_;
};

TEST_F(Crowding, AnAddressBringsSoManyNewGuestsInAnHour) {
    restart({.new_guests_per_hour = 2});
    world_.store().failing = true;
    for (int i = 0; i < 3; ++i) EXPECT_EQ(connect("school").ask(proto::Hello{}), "unavailable");
    world_.store().failing = false;

    const proto::Token token = guest_from("school").last_reply<proto::HelloReply>().token;
    guest_from("school");
    EXPECT_EQ(connect("school").ask(proto::Hello{}), "rate_limited");
    EXPECT_EQ(connect("school").ask(proto::Hello{.token = token}), "ok") << "one who comes back is not new";
    EXPECT_EQ(connect("elsewhere").ask(proto::Hello{}), "ok");
    for (int i = 0; i < 3; ++i) EXPECT_EQ(connect("trusted").ask(proto::Hello{}), "ok");
    wait(1h);
    EXPECT_EQ(connect("school").ask(proto::Hello{}), "ok");
}

TEST_F(Crowding, AnAddressOpensSoManyGamesWhoeverAsksAndAfterARestart) {
    restart({.games_per_address = 2});
    guest_from("school").must(proto::Create{});
    const proto::Token token = guest_from("school").last_reply<proto::HelloReply>().token;
    const auto second = clients_.back().must(proto::Create{.color = both}).game;
    restart(world_.limits);

    ScriptedClient& pupil = guest_from("school");
    const auto invitation = guest_from("elsewhere", "ann").must(proto::Create{}).game;
    EXPECT_EQ(pupil.ask(proto::Create{}), "rate_limited");
    EXPECT_EQ(pupil.ask(proto::Seek{}), "rate_limited");
    EXPECT_EQ(pupil.ask(proto::Challenge{"ann"}), "rate_limited");
    EXPECT_EQ(pupil.ask(proto::Join{invitation}), "ok") << "that opens no game";
    for (int i = 0; i < 3; ++i) EXPECT_EQ(guest_from("trusted").ask(proto::Create{}), "ok");

    ScriptedClient& back = connect("school");
    back.must(proto::Hello{.token = token});
    back.must(proto::Abort{second});
    EXPECT_EQ(pupil.ask(proto::Create{}), "ok");
}

TEST_F(Crowding, PairingsChallengesAndRematchesCountAgainstTheAddress) {
    restart({.games_per_address = 3});
    ScriptedClient& pupil = guest_from("school");
    const proto::AboutOffer rematch{pupil.must(proto::Create{.color = both}).game, proto::OfferKind::rematch};
    pupil.must(proto::Abort{rematch.game});
    const proto::AboutOffer another{pupil.must(proto::Create{.color = both}).game, proto::OfferKind::rematch};
    pupil.must(proto::Abort{another.game});

    guest_from("elsewhere", "ann").must(proto::Seek{});
    pupil.must(proto::Seek{});
    pupil.must(proto::Challenge{"ann"});
    pupil.must(proto::Offer{rematch});
    EXPECT_EQ(pupil.ask(proto::Offer{another}), "rate_limited");
    EXPECT_EQ(pupil.ask(proto::Create{}), "rate_limited");
}

TEST_F(Crowding, AFullServerEndsItsOldestInvitationAfterARestartToo) {
    restart({.games = 4});
    ScriptedClient& hoarder = guest_from("hoarder");
    const auto playing = hoarder.must(proto::Create{.color = both}).game;
    std::vector<proto::GameCode> invitations;
    invitations.reserve(3);
    for (int i = 0; i < 3; ++i) invitations.push_back(hoarder.must(proto::Create{}).game);
    restart(world_.limits);

    ScriptedClient& newcomer = guest_from("elsewhere");
    EXPECT_EQ(newcomer.ask(proto::Create{.fen = "no position"}), "bad_fen");
    newcomer.must(proto::Seek{});
    wait(3s);
    EXPECT_EQ(world_.games_in_memory(), 4) << "nothing ends until there is a game to make room for";

    guest_from("far away").must(proto::Seek{});
    wait(3s);
    EXPECT_EQ(status_of(invitations[0]), proto::Status::finished);
    EXPECT_EQ(status_of(invitations[1]), proto::Status::waiting);
    EXPECT_EQ(status_of(playing), proto::Status::active);

    newcomer.must(proto::Join{invitations[1]});
    newcomer.must(proto::Create{.color = both});
    wait(3s);
    EXPECT_EQ(status_of(invitations[2]), proto::Status::finished);
    EXPECT_EQ(newcomer.ask(proto::Create{}), "server_full") << "all four are in progress";
    EXPECT_EQ(world_.games_in_memory(), 4);
}

TEST_F(Crowding, ALoweredLimitIsReachedOnceTheStoreWorks) {
    ScriptedClient& host = guest_from("home");
    for (int i = 0; i < 5; ++i) host.must(proto::Create{});
    const auto newest = host.must(proto::Create{}).game;
    world_.store().failing = true;
    restart({.games = 1});
    wait(5s);
    EXPECT_EQ(world_.games_in_memory(), 6);
    world_.store().failing = false;
    wait(10s);
    EXPECT_EQ(world_.games_in_memory(), 1);
    EXPECT_EQ(status_of(newest), proto::Status::waiting);
}

TEST_F(Crowding, GuestsWhoNeverPlayedAreDroppedLongestAwayFirst) {
    restart({.guests = 3});
    const proto::Token regular = visit("regular").token;
    const proto::Token first = visit("first").token;
    visit("second");
    ScriptedClient& again = connect("home");
    again.must(proto::Hello{.token = regular});
    again.disconnect();
    wait(2min);
    EXPECT_EQ(stored_names().size(), 3);

    restart(world_.limits);
    visit("third");
    wait(2min);
    EXPECT_THAT(stored_names(), testing::ElementsAre("regular", "second", "third"));
    EXPECT_EQ(connect("home").ask(proto::Hello{.token = first}), "bad_token");
}

TEST_F(Crowding, NoGuestIsDroppedWhoIsHereHasAGameOrIsBanned) {
    restart({.guests = 1});
    guest_from("home", "here");
    ScriptedClient& played = guest_from("home", "played");
    played.must(proto::Resign{played.must(proto::Create{.color = both}).game});
    played.disconnect();
    guest_from("home", "inviting").must(proto::Create{});
    clients_.back().disconnect();
    players().set_banned(visit("banned").player.id, true);
    connect("home").must(proto::Register{"account", "correct horse"});
    for (int i = 0; i < 450; ++i) {
        const proto::PlayerId id("idle" + std::to_string(i));
        players().add_guest({.id = id, .name = "idle"}, {});
        players().add_token(id, server::TokenHash(id.str()), {});
    }
    wait(3min);
    EXPECT_THAT(stored_names(), testing::UnorderedElementsAre("account", "here", "played", "inviting", "banned"));
}

TEST_F(Crowding, AGuestWhoCameBackOrRegisteredMeanwhileIsNotDropped) {
    const proto::PlayerInfo back = visit("back").player;
    const proto::PlayerInfo registered = visit("registered").player;
    visit("away");
    const std::vector<server::IdleGuest> idle = players().idle_guests(5);
    players().set_last_seen(back.id, world_.timeline().now().wall);
    players().make_account(registered, server::PasswordHash("#"));
    for (const server::IdleGuest& guest : idle) players().drop_if_still_idle(guest);
    EXPECT_THAT(stored_names(), testing::UnorderedElementsAre("back", "registered"));
}

}  // namespace
}  // namespace chess::sim
