#include "../club_fixture.hpp"

namespace chess::client {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class InTheClub : public ClubFixture {
protected:
    void list_members(Role role = Role::member) {
        arrive(role);
        type(":members\n");
        const proto::Member sean{
            .player = {.id = proto::PlayerId("p5"), .name = "sean", .account = true, .rating = {{1620}}},
            .online = true,
            .playing = true,
            .game = code,
            .real_name = "Seán O'Brien"};
        const proto::Member eve{.player = {.id = proto::PlayerId("p6"), .name = "eve", .account = true},
                                .real_name = hostile,
                                .last_visit = std::chrono::sys_days(std::chrono::year(2027) / 3 / 9) + 12h};
        reply_to<proto::ListMembers>(proto::ok_with(proto::MemberList{{sean, eve}, "eve"}));
    }
};

TEST_F(InTheClub, MembersAreListedAndCanBeWatched) {
    list_members();
    EXPECT_THAT(screen(),
                AllOf(ContainsRegex("sean +Seán O'Brien +1620 +playing"), ContainsRegex("Eve\uFFFD.2J.* 2027-03-")));
    type("\n");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Challenge"), Not(HasSubstr("Ban"))));
    type("\n");
    EXPECT_EQ(reply_to<proto::Watch>().game, code);
    type("jj\n");
    EXPECT_EQ(asked<proto::ListMembers>().after, "eve");
}

TEST_F(InTheClub, WatchTakesANameOrACode) {
    arrive();
    type(":watch sean\n:watch Magnus\n");
    EXPECT_EQ(reply_to<proto::WatchPlayer>(proto::Error{proto::ErrorCode::not_allowed, "No."}).name, "sean");
    reply_to<proto::Watch>(proto::Error{proto::ErrorCode::no_such_game, "No such game."});
    EXPECT_EQ(asked<proto::WatchPlayer>().name, "Magnus");
}

TEST_F(InTheClub, AnOpponentIsBlockedAndReportedWithTheGame) {
    arrive();
    sit_as(Color::white);
    type(":block\n:report\nRude\n");
    EXPECT_EQ(reply_to<proto::Block>().name, rival.id.str());
    const auto report = reply_to<proto::ReportPlayer>();
    EXPECT_EQ(std::tuple(report.name, report.reason, report.game), std::tuple(rival.id.str(), "Rude", code));
    type(":blocked\n");
    reply_to<proto::ListBlocked>(proto::ok_with(proto::BlockList{{rival}}));
    type("\n");
    EXPECT_FALSE(reply_to<proto::Block>().blocked);
}

TEST_F(InTheClub, TheLobbysChatIsEnteredAgainOnANewConnection) {
    arrive();
    type(":chat\n");
    reply_to<proto::EnterRoom>(proto::ok_with(proto::RoomLines{{{.from = rival, .text = hostile}}}));
    EXPECT_THAT(screen(), HasSubstr("bob (guest): Eve\uFFFD[2J"));
    type("\nhello\nquick game?\n");
    EXPECT_EQ(reply_to<proto::SayInRoom>().text, "hello");
    EXPECT_EQ(reply_to<proto::SayInRoom>().text, "quick game?");
    lose_connection();
    welcome();
    EXPECT_TRUE(has_asked<proto::EnterRoom>());
}

TEST_F(InTheClub, TheMessageOfTheDayStandsOnTheHomeScreen) {
    welcome();
    tell(proto::Announcement{"Blitz on Friday", true});
    answer(proto::Ok{});
    now_ += 1min;
    type("j");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Blitz on Friday"), HasSubstr("Quit")));
    tell(proto::Announcement{"", true});
    EXPECT_THAT(screen(), Not(HasSubstr("Blitz")));
}

TEST_F(InTheClub, ANoticeStaysUntilItCanHaveBeenRead) {
    arrive();
    type("s");
    tell(proto::TournamentNews{event, "You have the bye."});
    type("j");
    now_ += 10min;
    EXPECT_THAT(screen(), HasSubstr("You have the bye."));
    type("j");
    EXPECT_THAT(screen(), Not(HasSubstr("You have the bye.")));
    type(":news\n");
    EXPECT_THAT(screen(), HasSubstr("You have the bye."));
}

TEST_F(InTheClub, ALongAnnouncementLeavesTheBoardInSight) {
    arrive();
    sit_as(Color::white);
    tell(proto::Announcement{std::string(hostile) + std::string(400, 'x')});
    EXPECT_THAT(screen(), AllOf(HasSubstr("Announcement: Eve\uFFFD"), HasSubstr("(:news)"), HasSubstr("Your move")));
}

TEST_F(InTheClub, AnInvitationIsAcceptedByItsLinkWhereNoGuestsAreTaken) {
    connect();
    answer(proto::Error{proto::ErrorCode::login_required, "No guests.", proto::Registration::closed});
    type("j\n");
    give(Paste{" http://club:6464/#invitation=abcd-efgh \n"});
    type("\nlong enough\nlong enough\n");
    const auto accepted = reply_to<proto::AcceptInvitation>(proto::ok_with(proto::LoginReply{member, token}));
    EXPECT_EQ(std::tuple(accepted.code, accepted.password), std::tuple("abcd-efgh", "long enough"));
    EXPECT_EQ(context().session().identity().account, "alice");
}

TEST_F(InTheClub, RatedGamesAndChallengesAreListedUnlessKeptPrivate) {
    arrive();
    const proto::Error refusal{proto::ErrorCode::not_allowed, "No."};
    type(":create\n:set rated on\n:create\n:challenge bob\n:set private on\n:create\n:challenge bob\n");
    for (const bool is_private : {true, false, true})
        EXPECT_EQ(reply_to<proto::Create>(refusal).is_private, is_private);
    for (const bool is_private : {false, true}) EXPECT_EQ(reply_to<proto::Challenge>(refusal).is_private, is_private);
}

TEST_F(InTheClub, OnlyAnOrganiserAnnounces) {
    arrive();
    type(":announce Hello\n");
    EXPECT_THAT(screen(), HasSubstr("only for an organiser"));
    lose_connection();
    arrive(Role::organiser);
    type(":announce Hello\n:motd none\n");
    EXPECT_EQ(reply_to<proto::Announce>().text, "Hello");
    const auto removal = reply_to<proto::Announce>();
    EXPECT_EQ(std::tuple(removal.text, removal.of_the_day), std::tuple("", true));
}

TEST_F(InTheClub, ALookAlikeIsAllowedOnlyAfterAYes) {
    list_members(Role::organiser);
    type(":rename sean\nLan\n");
    EXPECT_FALSE(
        reply_to<proto::RenameMember>(proto::Error{proto::ErrorCode::name_taken, "Too like Ian."}).allow_look_alike);
    type("y");
    EXPECT_TRUE(reply_to<proto::RenameMember>().allow_look_alike);
    EXPECT_TRUE(has_asked<proto::ListMembers>());
}

TEST_F(InTheClub, AReportLeadsToASanctionWithAReasonAndAnEnd) {
    arrive(Role::organiser);
    const proto::Report report{
        .number = 4, .from = member, .about = rival, .reason = "Rude", .chat = {{"bob", hostile}}};
    tell(report);
    EXPECT_THAT(screen(), HasSubstr("alice reports bob"));
    type(":reports\n");
    reply_to<proto::ListReports>(proto::ok_with(proto::ReportList{{report}, 1}));
    EXPECT_THAT(screen(), AllOf(HasSubstr("Rude"), HasSubstr("bob: Eve\uFFFD")));
    type("\njj\n400d\n");
    EXPECT_THAT(screen(), HasSubstr("up to 366d"));
    press({control('u')});
    type("2d\nInsults\n");
    const auto ban = reply_to<proto::ImposeSanction>();
    EXPECT_EQ(std::tuple(ban.name, ban.kind, ban.hours, ban.reason),
              std::tuple("p2", proto::SanctionKind::ban, 48, "Insults"));
    type("\njjj\n:unban bob\n");
    EXPECT_EQ(reply_to<proto::CloseReport>().number, 4);
    EXPECT_EQ(reply_to<proto::LiftSanction>().kind, proto::SanctionKind::ban);
}

TEST_F(InTheClub, InvitationsAreShownAndSavedWithQrCodesAndNamesAsText) {
    arrive(Role::organiser);
    type(":invite\n");
    const proto::MemberInvitation anna{"anna", "<b>Anna & Co", "abcd", "http://club:6464/#invitation=abcd"};
    reply_to<proto::InviteMembers>(proto::ok_with(proto::MemberInvitations{{anna}, "anna"}));
    EXPECT_EQ(reply_to<proto::InviteMembers>(proto::ok_with(proto::MemberInvitations{{{"zed", {}, "wxyz"}}})).after,
              "anna");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Invitation 1 of 2"), HasSubstr("Code: abcd"), HasSubstr("▄▄▄▄▄")));
    type("lS");
    EXPECT_THAT(screen(), HasSubstr("Code: wxyz"));
    EXPECT_THAT(saved_.value().content,
                AllOf(HasSubstr("<svg"), HasSubstr("&#60;b&#62;Anna &#38; Co"), HasSubstr("wxyz")));
}

TEST_F(InTheClub, TheRecordOfActsIsReadPageByPage) {
    arrive(Role::organiser);
    type(":acts\n");
    reply_to<proto::ListActs>(proto::ok_with(proto::ActList{{{.by = "alice", .what = "banned bob"}}, 9}));
    EXPECT_EQ(reply_to<proto::ListActs>(proto::ok_with(proto::ActList{{{.by = "the operator", .what = hostile}}})).from,
              9);
    EXPECT_THAT(screen(), AllOf(HasSubstr("alice: banned bob"), HasSubstr("the operator: Eve\uFFFD[2J\uFFFD\uFFFD")));
}

class ByCorrespondence : public ClubFixture {
protected:
    proto::State slow_game(const std::string& name, Color color, Millis left) {
        proto::State state = new_game(name, color);
        state.days = 3;
        state.move_left = left;
        return state;
    }
};

TEST_F(ByCorrespondence, IsAskedForInHello) {
    connect();
    EXPECT_TRUE(asked<proto::Hello>().correspondence);
}

TEST_F(ByCorrespondence, DaysTakeThePlaceOfTheClock) {
    arrive();
    type(":play 15d\n");
    EXPECT_THAT(screen(), HasSubstr("1 to 14 days"));
    type(":create 3 days\n:challenge bob\n:play 5+3\n");
    EXPECT_EQ(std::tuple(asked<proto::Create>().days, asked<proto::Create>().clock), std::tuple(3, std::nullopt));
    EXPECT_EQ(reply_to<proto::Challenge>(proto::Error{}).kind, proto::Seek{.days = 3});
    EXPECT_EQ(reply_to<proto::Seek>().days, std::nullopt);
}

TEST_F(ByCorrespondence, GamesWaitOnOneRowOfTheHomeScreen) {
    welcome();
    tell(slow_game("theirs", Color::black, 1h));
    tell(slow_game("later", Color::white, 53h));
    tell(slow_game("sooner", Color::white, 90min));
    answer(proto::Ok{});
    EXPECT_TRUE(requests_.empty());
    EXPECT_EQ(bells_, 0);
    EXPECT_THAT(screen(), AllOf(HasSubstr("your move in 2 of 3"), Not(HasSubstr("Against"))));
    type("jjjj\n");
    EXPECT_THAT(screen(), ContainsRegex("1h 30m left  sooner.*2d 5h left  later.*their turn"));
    type(">");
    EXPECT_EQ(asked<proto::Join>().game.str(), "sooner");
}

TEST_F(ByCorrespondence, AnOpenGameShowsItsDaysAndHoldsNobody) {
    arrive();
    type(":join slow\n");
    tell(slow_game("slow", Color::white, 53h));
    answer(proto::ok_with(proto::JoinReply{proto::GameCode("slow")}));
    now_ += 2h;
    EXPECT_THAT(screen(), AllOf(HasSubstr("2d 3h"), HasSubstr("3 days, slow")));
    EXPECT_FALSE(context().is_playing());
    type("q");
    EXPECT_THAT(screen(), HasSubstr("Play now"));
}

}  // namespace
}  // namespace chess::client
