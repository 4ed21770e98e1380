// Rooms, announcements and blocks.
#include <list>

#include "club_fixture.hpp"

namespace chess::sim {
namespace {

class ClubTalk : public WithClub {
protected:
    ClubTalk() {
        for (ScriptedClient* client : {&alice_, &bob_, &guest_}) client->must(proto::EnterRoom{});
    }

    void say(ScriptedClient& speaker, const std::string& line) {
        speaker.must(proto::SayInRoom{line});
        wait(2s);
    }
};

TEST_F(ClubTalk, ReachesThoseInTheRoomAndKeepsItsLatestLines) {
    guest_.must(proto::LeaveRoom{});
    for (int line = 1; line <= 51; ++line) say(bob_, std::to_string(line));
    EXPECT_EQ(alice_.count<proto::SaidInRoom>(), 51);
    EXPECT_EQ(bob_.last<proto::SaidInRoom>().from.name, "bob");
    EXPECT_EQ(guest_.count<proto::SaidInRoom>(), 0);
    EXPECT_EQ(guest_.ask(proto::SayInRoom{"hello"}), "not_allowed");
    const auto lines = guest_.must(proto::EnterRoom{}).lines;
    EXPECT_EQ(lines.size(), 50);
    EXPECT_EQ(lines.at(0).text, "2");
}

TEST_F(ClubTalk, HasARoomForEachTournamentThatExists) {
    EXPECT_EQ(bob_.ask(proto::EnterRoom{{proto::TournamentCode("none")}}), "no_such_tournament");
    const proto::CreateTournament wanted{{.name = "Club night", .clock = blitz, .rounds = 3}};
    const proto::TournamentCode code = alice_.must(wanted).tournament;
    bob_.must(proto::EnterRoom{{code}});
    say(bob_, "inside");
    say(alice_, "outside");
    EXPECT_EQ(bob_.last<proto::SaidInRoom>().tournament, code);
    EXPECT_EQ(guest_.count<proto::SaidInRoom>(), 1);
    EXPECT_EQ(guest_.must(proto::EnterRoom{{code}}).lines.at(0).text, "inside");
}

TEST_F(ClubTalk, IsUnderTheRulesOfAGamesChat) {
    EXPECT_EQ(bob_.ask(proto::SayInRoom{"\x1b[2J"}), "bad_request");
    EXPECT_EQ(bob_.ask(proto::SayInRoom{std::string(141, 'a')}), "bad_request");
    const proto::GameCode game = start_rated(alice_, bob_);
    for (int line = 0; line < 5; ++line) bob_.must(proto::Say{game, "hello"});
    EXPECT_EQ(bob_.ask(proto::SayInRoom{"hello"}), "rate_limited");
}

TEST_F(ClubTalk, ReachesACrowdOnceEachAndInOrder) {
    std::list<ScriptedClient> crowd;
    for (int count = 0; count < 70; ++count) crowd.emplace_back(world_, "fan").must(proto::EnterRoom{});
    crowd.pop_front();
    bob_.send(proto::SayInRoom{"one"});
    bob_.send(proto::SayInRoom{"two"});
    alice_.must(proto::Announce{"Round 2 starts"});
    wait(1s);
    for (const ScriptedClient& fan : crowd) {
        EXPECT_EQ(fan.count<proto::SaidInRoom>(), 2);
        EXPECT_EQ(fan.last<proto::SaidInRoom>().text, "two");
        EXPECT_EQ(fan.last<proto::Announcement>().text, "Round 2 starts");
    }
    EXPECT_EQ(latest_act(), "Alice announced: Round 2 starts");
}

TEST_F(ClubTalk, TheMessageOfTheDayFollowsEachHelloUntilItIsRemoved) {
    const auto greetings = [this] {
        const ScriptedClient visitor(world_, "vera");
        wait(1s);
        return visitor.count<proto::Announcement>();
    };
    EXPECT_EQ(alice_.ask(proto::Announce{""}), "bad_request");
    alice_.must(proto::Announce{"Fees are due", true});
    wait(10s);
    EXPECT_EQ(guest_.count<proto::Announcement>(), 1);
    EXPECT_TRUE(guest_.last<proto::Announcement>().of_the_day);
    restart();
    EXPECT_EQ(greetings(), 1);
    ScriptedClient organiser(world_);
    enter_as(organiser, "alice");
    organiser.must(proto::Announce{"", true});
    EXPECT_EQ(greetings(), 0);

    records().notices.set_message_of_the_day("From the operator");
    wait(6s);
    EXPECT_EQ(organiser.last<proto::Announcement>().text, "From the operator");
}

TEST_F(ClubTalk, ABlockStopsChatOfEveryKindOnEverySession) {
    ScriptedClient second(world_);
    enter_as(second, "alice");
    say(bob_, "before");
    alice_.must(proto::Block{"BOB"});
    EXPECT_THAT(second.must(proto::EnterRoom{}).lines, testing::IsEmpty());
    say(bob_, "after");
    EXPECT_EQ(alice_.count<proto::SaidInRoom>() + second.count<proto::SaidInRoom>(), 1);
    EXPECT_EQ(guest_.count<proto::SaidInRoom>(), 2);

    const proto::GameCode own = start_rated(alice_, bob_);
    bob_.must(proto::Say{own, "as a player"});
    const proto::GameCode watched = guest_.must(proto::Create{}).game;
    for (ScriptedClient* spectator : {&alice_, &bob_}) spectator->must(proto::Watch{watched});
    bob_.must(proto::Say{watched, "as a spectator"});
    wait(1s);
    EXPECT_EQ(bob_.count<proto::Said>(), 2);
    EXPECT_EQ(alice_.count<proto::Said>() + second.count<proto::Said>(), 0);

    alice_.must(proto::Block{"bob", false});
    say(bob_, "again");
    EXPECT_EQ(second.last<proto::SaidInRoom>().text, "again");
}

TEST_F(ClubTalk, ABlockOutlastsRegisteringAndARestart) {
    guest_.must(proto::Block{"bob"});
    guest_.must(proto::Register{"gus", password});
    say(bob_, "hello");
    EXPECT_EQ(guest_.count<proto::SaidInRoom>(), 0);

    restart();
    ScriptedClient gus(world_);
    ScriptedClient bob(world_);
    enter_as(gus, "gus");
    enter_as(bob, "bob");
    for (ScriptedClient* client : {&gus, &bob}) client->must(proto::EnterRoom{});
    say(bob, "hello");
    EXPECT_EQ(gus.count<proto::SaidInRoom>(), 0);
    EXPECT_EQ(gus.must(proto::ListBlocked{}).players.at(0).name, "bob");
}

TEST_F(ClubTalk, BlocksAreBoundedAndAGuestWhoHasLeftCanBeUnblocked) {
    EXPECT_EQ(bob_.ask(proto::Block{"bob"}), "not_allowed");
    EXPECT_EQ(bob_.ask(proto::Block{"a1ice"}), "no_such_player");
    bob_.must(proto::Block{"gus"});
    guest_.disconnect();
    for (int count = 1; count < proto::BlockList::most_players; ++count)
        records().blocks.add(account("bob").player.id, add_member("pest" + std::to_string(count)));
    EXPECT_EQ(bob_.ask(proto::Block{"alice"}), "not_allowed");
    bob_.must(proto::Block{"gus", false});
    EXPECT_EQ(bob_.ask(proto::Block{"alice"}), "ok");
}

}  // namespace
}  // namespace chess::sim
