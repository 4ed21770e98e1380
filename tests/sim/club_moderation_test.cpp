// Reports, sanctions and the record of acts.
#include "club_fixture.hpp"

namespace chess::sim {
namespace {

class ClubModeration : public WithClub {
protected:
    static constexpr proto::SanctionKind ban = proto::SanctionKind::ban;
    static constexpr proto::SanctionKind silence = proto::SanctionKind::silence;

    static std::string chat(ScriptedClient& client) {
        client.must(proto::EnterRoom{});
        return client.ask(proto::SayInRoom{"hello"});
    }
    std::string log_in(const std::string& name) { return ScriptedClient(world_).ask(proto::LogIn{name, password}); }
};

TEST_F(ClubModeration, AReportHasTheGameAndOnlyTheChatThatTheReporterWasSent) {
    const proto::GameCode game = bob_.must(proto::Create{}).game;
    guest_.must(proto::Join{game});
    guest_.must(proto::Say{game, "you're awful"});
    bob_.must(proto::Say{game, "stop that"});
    bob_.must(proto::Mute{});
    guest_.must(proto::Say{game, "unheard"});
    bob_.must(proto::ReportPlayer{"gus", "insults", game});
    wait(1s);

    EXPECT_EQ(guest_.count<proto::Report>() + bob_.count<proto::Report>(), 0);
    const auto told = alice_.last<proto::Report>();
    EXPECT_EQ(told.from.name, "bob");
    EXPECT_EQ(told.about.name, "gus");
    EXPECT_EQ(told.game, game);
    EXPECT_THAT(told.chat,
                testing::ElementsAre(proto::ChatLine{"gus", "you're awful"}, proto::ChatLine{"bob", "stop that"}));
    const proto::ReportList list = alice_.must(proto::ListReports{});
    EXPECT_EQ(list.open, 1);
    EXPECT_EQ(list.reports.at(0).chat, told.chat);

    alice_.must(proto::CloseReport{told.number});
    EXPECT_EQ(latest_act(), "Alice closed report 1, by bob about gus: insults");
    EXPECT_EQ(alice_.ask(proto::CloseReport{told.number}), "not_allowed");
    EXPECT_EQ(alice_.must(proto::ListReports{}).open, 0);
}

TEST_F(ClubModeration, ABusyLobbyDoesNotPushAnOpponentsWordsOutOfAReport) {
    const proto::GameCode game = bob_.must(proto::Create{}).game;
    guest_.must(proto::Join{game});
    guest_.must(proto::Say{game, "the offence"});
    alice_.must(proto::EnterRoom{});
    for (int line = 1; line <= 55; ++line) {
        alice_.must(proto::SayInRoom{std::to_string(line)});
        wait(2s);
    }
    for (int visit = 0; visit < 2; ++visit) bob_.must(proto::EnterRoom{});
    bob_.must(proto::ReportPlayer{"gus", "insults"});
    const auto lines = alice_.must(proto::ListReports{}).reports.at(0).chat;
    ASSERT_EQ(lines.size(), proto::Report::most_lines);
    EXPECT_EQ(lines[0].text, "the offence");
    EXPECT_EQ(lines[1].text, "27");
    EXPECT_EQ(lines.back().text, "55");
}

TEST_F(ClubModeration, ReportsAreCheckedAndLimited) {
    EXPECT_EQ(bob_.ask(proto::ReportPlayer{"gus", " "}), "bad_request");
    EXPECT_EQ(bob_.ask(proto::ReportPlayer{"bob", "why"}), "not_allowed");
    EXPECT_EQ(bob_.ask(proto::ReportPlayer{"nobody", "why"}), "no_such_player");
    EXPECT_EQ(bob_.ask(proto::ReportPlayer{"gus", "why", proto::GameCode("none")}), "no_such_game");
    for (int count = 0; count < 10; ++count) guest_.must(proto::ReportPlayer{"bob", "again"});
    alice_.must(proto::CloseReport{1});
    EXPECT_EQ(guest_.ask(proto::ReportPlayer{"bob", "too soon"}), "rate_limited");
    wait(1h);
    guest_.must(proto::ReportPlayer{"bob", "the tenth that is open"});
    EXPECT_EQ(guest_.ask(proto::ReportPlayer{"bob", "too many"}), "rate_limited");
}

TEST_F(ClubModeration, ASilenceIsExplainedHoldsEverywhereAndLapses) {
    const proto::GameCode game = bob_.must(proto::Create{}).game;
    alice_.must(proto::ImposeSanction{"bob", silence, "insults", 1});
    EXPECT_EQ(chat(bob_), "silenced");
    EXPECT_EQ(bob_.ask(proto::Say{game, "hello"}), "silenced");
    EXPECT_EQ(bob_.last<proto::Error>().message, "You may not chat until 1970-01-02 01:01 UTC: insults");
    EXPECT_EQ(bob_.last<proto::Announcement>().text, bob_.last<proto::Error>().message);
    EXPECT_EQ(latest_act(), "Alice silenced bob until 1970-01-02 01:01 UTC: insults");

    restart();
    ScriptedClient bob(world_);
    enter_as(bob, "bob");
    EXPECT_EQ(chat(bob), "silenced");
    wait(1h);
    EXPECT_EQ(chat(bob), "ok");
}

TEST_F(ClubModeration, ASilenceFollowsAGuestWhoRegistersUntilItIsLifted) {
    alice_.must(proto::ImposeSanction{"gus", silence, "spam", 24});
    guest_.must(proto::Register{"gustav", password});
    EXPECT_EQ(chat(guest_), "silenced");
    alice_.must(proto::LiftSanction{"gustav", silence});
    EXPECT_EQ(chat(guest_), "ok");
    EXPECT_EQ(latest_act(), "Alice lifted the silence of gustav");
    EXPECT_EQ(alice_.ask(proto::LiftSanction{"gustav", silence}), "not_allowed");
}

TEST_F(ClubModeration, ABanPutsThePlayerOutWithItsReasonAndLapsesAfterARestartToo) {
    alice_.must(proto::ImposeSanction{"bob", ban, "an engine", 1});
    wait(1s);
    EXPECT_FALSE(bob_.is_connected());
    EXPECT_EQ(bob_.last<proto::Error>().message,
              "You are banned from this server until 1970-01-02 01:01 UTC: an engine");
    restart();
    wait(59min);
    EXPECT_EQ(log_in("bob"), "banned");
    wait(65s);
    EXPECT_EQ(log_in("bob"), "ok");
}

TEST_F(ClubModeration, OrganisersAndTheOperatorsBansAreBeyondAnOrganiser) {
    set_organiser("bob", true);
    for (const proto::SanctionKind kind : {ban, silence})
        EXPECT_EQ(alice_.ask(proto::ImposeSanction{"bob", kind, "rivalry", 1}), "not_allowed");
    players().set_banned(add_member("mallory"), true);
    EXPECT_EQ(alice_.ask(proto::LiftSanction{"mallory", ban}), "not_allowed");
    EXPECT_EQ(alice_.ask(proto::ImposeSanction{"mallory", ban, "shorter", 1}), "not_allowed");
    EXPECT_EQ(alice_.ask(proto::ImposeSanction{"gus", ban, "", 1}), "bad_request");
    EXPECT_THAT(alice_.must(proto::ListActs{}).acts, testing::IsEmpty());
}

TEST_F(ClubModeration, AnActThatCannotBeStoredHasNoEffect) {
    world_.store().failing = true;
    EXPECT_EQ(alice_.ask(proto::ImposeSanction{"bob", silence, "spam", 1}), "unavailable");
    EXPECT_EQ(alice_.ask(proto::Announce{"hello"}), "unavailable");
    EXPECT_EQ(chat(bob_), "ok");
    EXPECT_EQ(bob_.count<proto::Announcement>(), 0);
}

}  // namespace
}  // namespace chess::sim
