// Sessions whose door has verified an ssh key.
#include "accounts_fixture.hpp"

namespace chess::sim {
namespace {

class SshKeys : public WithAccounts {
protected:
    static server::Origin with_key(const std::string& key) {
        return {.address = "far", .loopback = true, .ssh_key = key};
    }

    proto::PlayerInfo holder_of(const std::string& key, const proto::Hello& hello = {.name = "visitor"}) {
        return ScriptedClient(world_, with_key(key)).must(hello).player;
    }
    void tie_to_alice(const std::string& key) {
        ScriptedClient(world_, with_key(key)).must(proto::LogIn{"alice", password});
    }
};

TEST_F(SshKeys, AreTheSamePlayerWhateverNameOrTokenComesWithThem) {
    const proto::PlayerInfo first = holder_of("one", {.name = "alice"});
    EXPECT_FALSE(first.account);
    EXPECT_NE(first.name, "alice");
    EXPECT_EQ(holder_of("one", {.name = "other", .token = alice_token_}).id, first.id);
    EXPECT_NE(holder_of("two").id, first.id);
    for (const char* guess : {"one", "ssh:one", "ssh-guest:one"})
        EXPECT_EQ(ScriptedClient(world_).ask(proto::Hello{.token = proto::Token(guess)}), "bad_token");
}

TEST_F(SshKeys, MakeOneGuestOfTwoFirstVisitsAtOnce) {
    ScriptedClient one(world_, with_key("one"));
    ScriptedClient two(world_, with_key("one"));
    one.send(proto::Hello{});
    two.send(proto::Hello{});
    wait(2s);
    EXPECT_EQ(one.last_reply<proto::HelloReply>().player.id, two.last_reply<proto::HelloReply>().player.id);
}

TEST_F(SshKeys, AreTiedByLoggingInAndLeadBackToTheGuestAfterLoggingOut) {
    const proto::PlayerInfo guest = holder_of("one");
    EXPECT_EQ(ScriptedClient(world_, with_key("one")).ask(proto::LogIn{"alice", "a guess"}), "bad_login");
    EXPECT_EQ(holder_of("one").id, guest.id);
    tie_to_alice("one");
    ScriptedClient visitor(world_, with_key("one"));
    EXPECT_EQ(visitor.must(proto::Hello{}).player.name, "Alice");
    visitor.must(proto::LogOut{});
    EXPECT_EQ(holder_of("one").id, guest.id);
}

TEST_F(SshKeys, StayWithAGuestWhoRegisters) {
    ScriptedClient visitor(world_, with_key("one"));
    const proto::PlayerId guest = visitor.must(proto::Hello{}).player.id;
    visitor.must(proto::Register{"carol", password});
    EXPECT_EQ(holder_of("one"), (proto::PlayerInfo{.id = guest, .name = "carol", .account = true}));
    EXPECT_TRUE(visitor.must(proto::GetKeys{}).keys.at(0).in_use);
}

TEST_F(SshKeys, AreListedAndRemovedOnlyByTheirAccount) {
    tie_to_alice("one");
    tie_to_alice("two");
    ScriptedClient visitor(world_, with_key("one"));
    visitor.must(proto::Hello{});
    EXPECT_EQ(alice_.must(proto::GetKeys{}).keys.size(), 2);
    EXPECT_EQ(bob_.must(proto::GetKeys{}).keys.size(), 0);
    EXPECT_EQ(bob_.ask(proto::RemoveKey{"one"}), "not_allowed");
    alice_.must(proto::RemoveKey{"one"});
    wait(1s);
    EXPECT_FALSE(visitor.is_connected());
    EXPECT_FALSE(holder_of("one").account);
    EXPECT_TRUE(holder_of("two").account);
}

TEST_F(SshKeys, AllGoWithThePasswordThoughTheVisitThatChangedItGoesOn) {
    tie_to_alice("one");
    tie_to_alice("two");
    ScriptedClient visitor(world_, with_key("one"));
    visitor.must(proto::Hello{});
    visitor.must(proto::ChangePassword{password, "battery staple"});
    wait(1s);
    EXPECT_EQ(visitor.must(proto::GetKeys{}).keys.size(), 0);
    EXPECT_FALSE(holder_of("one").account);
    EXPECT_FALSE(holder_of("two").account);
}

TEST_F(SshKeys, CarryABanAndDoNotOpenAClosedClub) {
    players().set_banned(holder_of("one").id, true);
    EXPECT_EQ(ScriptedClient(world_, with_key("one")).ask(proto::Hello{}), "banned");
    tie_to_alice("two");
    world_.crash();
    world_.limits.refuse_guests = true;
    world_.start();
    EXPECT_EQ(ScriptedClient(world_, with_key("new")).ask(proto::Hello{}), "login_required");
    EXPECT_TRUE(holder_of("two").account);
}

TEST_F(SshKeys, FindTheirPlayersOwnSettings) {
    alice_.must(proto::SaveSettings{"theme moss"});
    EXPECT_EQ(alice_.ask(proto::SaveSettings{std::string(proto::SaveSettings::longest + 1, 'x')}), "bad_request");
    EXPECT_EQ(alice_.must(proto::GetSettings{}).settings, "theme moss");
    EXPECT_EQ(bob_.must(proto::GetSettings{}).settings, "");
}

}  // namespace
}  // namespace chess::sim
