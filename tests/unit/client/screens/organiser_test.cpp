#include "../tournament_fixture.hpp"
#include "client/model/wording/calendar_text.hpp"

namespace chess::client {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using Organising = TournamentFixture;

TEST_F(Organising, IsNotForPlayers) {
    visit();
    type("1g");
    EXPECT_THAT(screen(), HasSubstr("That works only"));
    EXPECT_TRUE(requests_.empty());
}

TEST_F(Organising, TheFormSendsOnlyWhatTheFormatHas) {
    arrive(Role::organiser);
    type(":new-tournament\nk\n");
    EXPECT_THAT(screen(), HasSubstr("Give it a name first."));
    type("j\nFriday blitz\njhjljj\n");
    type("kk\n721\n");
    EXPECT_THAT(screen(), HasSubstr("Give a number from 1 to 720."));
    press({Key::escape});
    type("kkk\n");
    const proto::TournamentTerms terms =
        reply_to<proto::CreateTournament>(proto::ok_with(proto::TournamentCreated{{event}})).terms;
    EXPECT_EQ(terms, (proto::TournamentTerms{.name = "Friday blitz",
                                             .format = proto::TournamentFormat::arena,
                                             .clock = usual_pace,
                                             .variant = Variant::chess960,
                                             .minutes = 65}));
    EXPECT_EQ(reply_to<proto::LookAtTournament>().tournament, event);
}

TEST_F(Organising, EntrantsAreTypedOneAfterAnother) {
    visit(Role::organiser);
    type("aSchmidt, Anna 1850\nTable 2\n\n");
    const auto first = reply_to<proto::AddEntrant>();
    EXPECT_EQ(first.name, "Schmidt, Anna");
    EXPECT_EQ(first.rating, 1850);
    EXPECT_EQ(reply_to<proto::AddEntrant>().name, "Table 2");
    EXPECT_EQ(context().screens().dialog(), nullptr);
}

TEST_F(Organising, ResultsTakeAKeyEachAndSkipBoardsThatHaveOne) {
    page_.boards[1].result = proto::BoardResult::draw;
    visit(Role::organiser);
    type("1-");
    const auto first = reply_to<proto::SetResult>();
    const auto second = reply_to<proto::SetResult>();
    EXPECT_EQ(std::tuple(first.round, first.board, first.result), std::tuple(2, 1, proto::BoardResult::white_wins));
    EXPECT_EQ(std::tuple(second.board, second.result), std::tuple(3, proto::BoardResult::white_forfeits));
}

TEST_F(Organising, AResultFromTheMenuMovesOnToo) {
    visit(Role::organiser);
    type("\nj\n0");
    EXPECT_EQ(reply_to<proto::SetResult>().result, proto::BoardResult::draw);
    EXPECT_EQ(reply_to<proto::SetResult>().board, 2);
}

TEST_F(Organising, ACorrectionOrTheEndOfAGameIsAskedAboutFirst) {
    page_.boards[0].result = proto::BoardResult::draw;
    page_.boards[1].game = code;
    visit(Role::organiser);
    type("v");
    EXPECT_THAT(question(), HasSubstr("void, in place of 1/2-1/2?"));
    type("n:result 2 ½-½\n");
    EXPECT_THAT(question(), HasSubstr("That ends their game."));
    EXPECT_TRUE(requests_.empty());
    type("y");
    EXPECT_EQ(reply_to<proto::SetResult>().result, proto::BoardResult::draw);
}

TEST_F(Organising, PairingByHandTakesNamesAndNumbers) {
    page_.summary.status = proto::TournamentStatus::stuck;
    visit(Role::organiser);
    EXPECT_THAT(screen(), HasSubstr("x pairs two by hand; E ends the event."));
    type("xplayer v ng\n");
    EXPECT_THAT(screen(), HasSubstr("More than one"));
    press({Key::escape});
    type("xo'brien v #77\nxAlice v BYE\n");
    const auto pair = reply_to<proto::SetPairing>();
    EXPECT_EQ(std::tuple(pair.white, pair.black), std::tuple(2, 77));
    EXPECT_EQ(reply_to<proto::SetPairing>().black, std::nullopt);
}

TEST_F(Organising, TheMarkStaysOnItsEntrantWhenTheStandingsChange) {
    visit(Role::organiser);
    press({Key::back_tab, Key::down});
    std::swap(page_.standings[1], page_.standings[4]);
    tell(page_);
    type("WyR");
    EXPECT_EQ(reply_to<proto::WithdrawFromTournament>().entrant, 2);
    EXPECT_EQ(reply_to<proto::EnterTournament>().entrant, 2);
}

TEST_F(Organising, TheMenuHasWhatCanBeDoneNow) {
    page_.summary.status = proto::TournamentStatus::between_rounds;
    visit(Role::organiser);
    type("mj\n");
    EXPECT_TRUE(has_asked<proto::PairRound>());
    type("gyEy:publish\ny");
    EXPECT_TRUE(has_asked<proto::StartRound>());
    EXPECT_TRUE(has_asked<proto::EndTournament>());
    EXPECT_TRUE(reply_to<proto::PublishTournament>().published);
    page_.summary.status = proto::TournamentStatus::finished;
    tell(page_);
    type("m");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Export"), Not(HasSubstr("Start")), Not(HasSubstr("Enter  "))));
}

TEST(StartingTimes, AreReadAsPeopleTypeThem) {
    const WallTime now = std::chrono::sys_days(std::chrono::year(2027) / 3 / 9) + 12h;
    EXPECT_EQ(*parse_moment(" 15 ", now), now + 15min);
    EXPECT_THAT(local_time_text(*parse_moment("2027-07-01 19:30", now)), HasSubstr("2027-07-01 19:30"));
    const WallTime next = *parse_moment("7.05", now);
    EXPECT_THAT(local_time_text(next), HasSubstr(" 07:05"));
    EXPECT_TRUE(next > now && next <= now + 24h);
    for (const char* wrong : {"", "soon", "24:00", "2027-02-30 10:00", "2020-01-01 10:00", "-5", "1 2 3"})
        EXPECT_FALSE(parse_moment(wrong, now)) << wrong;
}

}  // namespace
}  // namespace chess::client
