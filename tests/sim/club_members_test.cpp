// The list of members, their names, and invitations.
#include "club_fixture.hpp"

namespace chess::sim {
namespace {

class ClubMembers : public WithClub {
protected:
    static proto::Member listed(ScriptedClient& asker, const std::string& name) {
        for (const proto::Member& member : asker.must(proto::ListMembers{}).members) {
            if (member.player.name == name) return member;
        }
        throw std::runtime_error(name + " is not listed");
    }

    std::string invite(const std::string& name) {
        return alice_.must(proto::InviteMembers{.name = name}).invitations.at(0).code;
    }
    std::string accept(const std::string& code) {
        return ScriptedClient(world_).ask(proto::AcceptInvitation{code, password});
    }
};

TEST_F(ClubMembers, TheRoleFollowsTheRecordsOnEverySession) {
    ScriptedClient second(world_);
    EXPECT_TRUE(enter_as(second, "alice").organiser);
    EXPECT_EQ(bob_.ask(proto::ListActs{}), "not_an_organiser");
    set_organiser("alice", false);
    EXPECT_EQ(alice_.ask(proto::ListActs{}), "not_an_organiser");
    EXPECT_EQ(second.ask(proto::ListActs{}), "not_an_organiser");
}

TEST_F(ClubMembers, TheOperatorsChangeDoesNotWaitBehindALargeImport) {
    for (int number = 0; number < 500; ++number)
        players().note_operator_change(add_member("member" + std::to_string(number)));
    set_organiser("bob", true);
    EXPECT_EQ(bob_.ask(proto::ListActs{}), "ok");
}

TEST_F(ClubMembers, ShowEachAskerOnlyWhatTheyMayKnow) {
    players().set_real_name(add_member("anna"), "Anna Schmidt");
    EXPECT_FALSE(listed(guest_, "anna").real_name);
    EXPECT_FALSE(listed(guest_, "bob").last_visit);
    EXPECT_TRUE(listed(guest_, "Alice").organiser);
    EXPECT_EQ(listed(bob_, "anna").real_name, "Anna Schmidt");
    EXPECT_FALSE(listed(bob_, "anna").last_visit);
    EXPECT_FALSE(listed(bob_, "anna").invited);
    EXPECT_TRUE(listed(alice_, "anna").invited);
}

TEST_F(ClubMembers, ShowRatingsAndWhoIsPlayingButNoPrivateGame) {
    beat(alice_, bob_);
    EXPECT_EQ(listed(guest_, "bob").player.rating.value().value, 1338);
    EXPECT_EQ(listed(guest_, "bob").category, proto::Category::blitz);
    const proto::GameCode secret = bob_.must(proto::Create{}).game;
    EXPECT_FALSE(listed(guest_, "bob").playing);
    alice_.must(proto::Join{secret});
    EXPECT_TRUE(listed(guest_, "bob").playing);
    EXPECT_FALSE(listed(guest_, "bob").game);
    const proto::GameCode open = bob_.must(proto::Create{.is_private = false}).game;
    alice_.must(proto::Join{open});
    EXPECT_EQ(listed(guest_, "bob").game, open);
}

TEST_F(ClubMembers, KeepTheirLastVisitThroughARestart) {
    wait(1min);
    bob_.disconnect();
    const WallTime left = world_.timeline().now().wall;
    wait(1s);
    const WallTime shown = listed(alice_, "bob").last_visit.value();
    EXPECT_LE(std::chrono::abs(shown - left), 1s);
    wait(15s);
    restart();
    ScriptedClient back(world_);
    enter_as(back, "alice");
    EXPECT_EQ(listed(back, "bob").last_visit, shown);
    EXPECT_FALSE(listed(back, "bob").online);
}

TEST_F(ClubMembers, ComeInPagesByName) {
    for (int number = 100; number < 160; ++number) add_member("Émile" + std::to_string(number));
    add_member("fred");
    const proto::MemberList first = guest_.must(proto::ListMembers{});
    const proto::MemberList second = guest_.must(proto::ListMembers{first.next});
    EXPECT_EQ(first.members.size(), 50);
    EXPECT_EQ(first.members.at(2).player.name, "Émile100");
    EXPECT_EQ(second.members.size(), 13);
    EXPECT_EQ(second.members.back().player.name, "fred");
    EXPECT_FALSE(second.next);
}

TEST_F(ClubMembers, ALookAlikeNeedsLeaveAndThenEachHasTheirOwnName) {
    alice_.must(proto::RenameMember{.name = "alice", .new_name = "Ian"});
    EXPECT_EQ(alice_.ask(proto::RenameMember{.name = "bob", .new_name = "Lan"}), "name_taken");
    EXPECT_EQ(alice_.ask(proto::RenameMember{.name = "bob", .new_name = "IAN", .allow_look_alike = true}),
              "name_taken");
    alice_.must(proto::RenameMember{.name = "bob", .new_name = "Lan", .allow_look_alike = true});
    EXPECT_EQ(latest_act(), "Ian renamed bob to Lan");
    EXPECT_EQ(bob_.last<proto::Renamed>().player.name, "Lan");
    for (const std::string name : {"Ian", "Lan"}) {
        ScriptedClient client(world_);
        EXPECT_EQ(enter_as(client, name).player.name, name);
    }
    EXPECT_EQ(alice_.last<proto::Renamed>().player.name, "Ian");
    EXPECT_EQ(guest_.ask(proto::Register{"1an", password}), "name_taken");
    EXPECT_EQ(guest_.ask(proto::LogIn{"bob", password}), "bad_login");
}

TEST_F(ClubMembers, HaveARealNameThatIsCheckedAndCanBeRemoved) {
    alice_.must(proto::RenameMember{.name = "bob", .real_name = " Seán  O'Brien "});
    EXPECT_EQ(listed(bob_, "bob").real_name, "Seán O'Brien");
    for (const std::string& bad : {std::string("a\x1b[2J"), std::string(61, 'a'), std::string("--")})
        EXPECT_EQ(alice_.ask(proto::RenameMember{.name = "bob", .real_name = bad}), "bad_request");
    EXPECT_EQ(alice_.ask(proto::RenameMember{.name = "gus", .real_name = "Gus"}), "no_such_player");
    alice_.must(proto::RenameMember{.name = "bob", .real_name = ""});
    EXPECT_FALSE(listed(bob_, "bob").real_name);
}

TEST_F(ClubMembers, AnInvitationIsTheOnlyWayInAndSpendsAllOthers) {
    add_member("anna");
    for (const char* guess : {"", password}) EXPECT_EQ(guest_.ask(proto::LogIn{"anna", guess}), "bad_login");
    const std::string first = invite("anna");
    const auto all = alice_.must(proto::InviteMembers{}).invitations;
    ASSERT_EQ(all.size(), 1);

    ScriptedClient anna(world_);
    EXPECT_EQ(anna.ask(proto::AcceptInvitation{first, "short"}), "bad_request");
    const proto::Token token = anna.must(proto::AcceptInvitation{" " + text::capitalized(first), password}).token;
    EXPECT_TRUE(anna.must(proto::Hello{.token = token}).player.account);
    EXPECT_EQ(guest_.ask(proto::LogIn{"anna", password}), "ok");
    EXPECT_EQ(accept(first), "bad_invitation");
    EXPECT_EQ(accept(all.front().code), "bad_invitation");
    EXPECT_EQ(alice_.ask(proto::InviteMembers{.name = "anna"}), "not_allowed");
}

TEST_F(ClubMembers, OneOfTwoWhoAcceptAtOnceGetsTheAccount) {
    add_member("anna");
    const std::string code = invite("anna");
    world_.hash_time = 1s;
    ScriptedClient one(world_);
    ScriptedClient two(world_);
    one.send(proto::AcceptInvitation{code, "the first password"});
    two.send(proto::AcceptInvitation{code, "the second password"});
    wait(5s);
    EXPECT_EQ(one.count<proto::Ok>() + two.count<proto::Ok>(), 1);
    EXPECT_EQ(one.count<proto::Error>() + two.count<proto::Error>(), 1);
}

TEST_F(ClubMembers, AnInvitationOutlastsAFailedWriteButNotItsTime) {
    add_member("anna");
    const WallTime too_long_ago = world_.timeline().now().wall - server::life_of_an_invitation;
    server::invite_member(records(), account("anna"), "old", {}, too_long_ago);
    EXPECT_EQ(accept("old"), "bad_invitation");
    const auto fresh = server::invite_member(records(), account("anna"), "new", "https://club", too_long_ago + 1min);
    EXPECT_EQ(fresh.link, "https://club/#invitation=new");
    world_.store().failing = true;
    EXPECT_EQ(accept("new"), "unavailable");
    world_.store().failing = false;
    EXPECT_EQ(accept(fresh.link.value()), "ok");
}

TEST_F(ClubMembers, InvitationsCannotBeGuessedSentInTheClearOrUsedUnderABan) {
    add_member("anna");
    const std::string code = invite("anna");
    EXPECT_EQ(ScriptedClient(world_, server::Origin{.address = "far"}).ask(proto::AcceptInvitation{code, password}),
              "insecure");
    alice_.must(proto::ImposeSanction{"anna", proto::SanctionKind::ban, "unpaid", 1});
    EXPECT_EQ(accept(code), "banned");
    alice_.must(proto::LiftSanction{"anna", proto::SanctionKind::ban});
    for (int attempt = 0; attempt < 29; ++attempt) EXPECT_EQ(accept("guess"), "bad_invitation");
    EXPECT_EQ(accept(code), "rate_limited");
    wait(5min);
    EXPECT_EQ(accept(code), "ok");
}

}  // namespace
}  // namespace chess::sim
