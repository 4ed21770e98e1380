#include "../tournament_fixture.hpp"

namespace chess::client {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using AtATournament = TournamentFixture;

TEST_F(AtATournament, NothingIsOfferedByAServerThatHasNone) {
    greet();
    EXPECT_THAT(screen(), AllOf(Not(HasSubstr("Tournaments")), Not(HasSubstr("Club"))));
    type(":tournaments\n");
    EXPECT_THAT(screen(), HasSubstr("only on a server that has tournaments"));
    EXPECT_TRUE(requests_.empty());
}

TEST_F(AtATournament, TheListLeadsToOneAndBack) {
    arrive();
    type("T");
    reply_to<proto::ListTournaments>(proto::ok_with(proto::TournamentList{{page_.summary}}));
    EXPECT_THAT(screen(), AllOf(HasSubstr("Round 2 of 5"), Not(HasSubstr("New tournament"))));
    type("\n");
    EXPECT_EQ(reply_to<proto::LookAtTournament>().tournament, event);
    tell(page_);
    EXPECT_THAT(screen(), ContainsRegex("Alice Ng +alice .*Seán O'Brien +sean "));
    press({Key::escape});
    EXPECT_TRUE(has_asked<proto::LookAwayFromTournament>());
    EXPECT_TRUE(has_asked<proto::LeaveRoom>());
    EXPECT_TRUE(has_asked<proto::ListTournaments>());
}

TEST_F(AtATournament, AWrongCodeLeavesNoScreenBehind) {
    arrive();
    type(":tournament nosuch\n");
    reply_to<proto::LookAtTournament>(proto::Error{proto::ErrorCode::no_such_tournament, "There is none."});
    EXPECT_THAT(screen(), AllOf(HasSubstr("Play now"), HasSubstr("There is none.")));
}

TEST_F(AtATournament, TheNextRoundIsCountedDown) {
    page_.summary.status = proto::TournamentStatus::between_rounds;
    page_.summary.due = 90s;
    visit();
    now_ += 31s;
    EXPECT_THAT(screen(), HasSubstr("Round 3 starts in 0:59"));
    EXPECT_LE(next_tick(context()).value(), now_ + 1s);
}

TEST_F(AtATournament, ABoardIsAKeyAwayAndTheTournamentWaitsBehindIt) {
    page_.boards[1].game = code;
    visit();
    type("j\n");
    EXPECT_EQ(reply_to<proto::Watch>().game, code);
    make_match(Color::white, test::start_fen, rival, {.id = proto::PlayerId("p3"), .name = "carol"});
    tell_state(server::Detail::full);
    EXPECT_TRUE(has_asked<proto::LookAwayFromTournament>());
    type("q");
    EXPECT_TRUE(has_asked<proto::LookAtTournament>());
    EXPECT_THAT(screen(), ContainsRegex("> +2  player3"));
}

TEST_F(AtATournament, EarlierRoundsAreAskedForAndTheLatestIsFollowed) {
    visit();
    press({Key::left});
    EXPECT_EQ(reply_to<proto::LookAtTournament>().round, 1);
    press({Key::right});
    EXPECT_EQ(reply_to<proto::LookAtTournament>().round, std::nullopt);
}

TEST_F(AtATournament, ACellOfTheCrosstableOpensItsGame) {
    visit();
    press({Key::tab});
    EXPECT_THAT(screen(), HasSubstr("4b1  2w*"));
    press({Key::left, Key::enter});
    EXPECT_EQ(reply_to<proto::Watch>().game.str(), "first");
}

TEST_F(AtATournament, ALongCrosstableScrollsToTheMarkedRound) {
    for (auto& row : page_.standings) row.cells.resize(30, row.cells.front());
    visit();
    press({Key::tab});
    EXPECT_THAT(screen(), AllOf(HasSubstr("R30"), HasSubstr("Alice Ng"), Not(HasSubstr("R1 "))));
}

TEST_F(AtATournament, TheMarkRunsOnIntoTheNextPage) {
    set_field(120);
    visit();
    press({Key::back_tab, Key::end});
    EXPECT_EQ(reply_to<proto::LookAtTournament>().page, 2);
    set_field(120, 2);
    tell(page_);
    EXPECT_THAT(screen(), AllOf(ContainsRegex("> 120  player120"), HasSubstr("120 of 120")));
}

TEST_F(AtATournament, APlayerEntersPausesAsksForAByeAndWithdraws) {
    visit();
    type("e");
    EXPECT_EQ(reply_to<proto::EnterTournament>().entrant, std::nullopt);
    page_.you = page_.standings[0];
    tell(page_);
    EXPECT_THAT(screen(), HasSubstr("Board 1, White against Seán O'Brien."));
    type("b");
    EXPECT_FALSE(reply_to<proto::AskForBye>().cancel);
    page_.you->byes = {3};
    tell(page_);
    type("bpw");
    EXPECT_TRUE(reply_to<proto::AskForBye>().cancel);
    EXPECT_TRUE(reply_to<proto::WithdrawFromTournament>().pause);
    EXPECT_TRUE(requests_.empty());
    type("y");
    EXPECT_FALSE(reply_to<proto::WithdrawFromTournament>().pause);
}

TEST_F(AtATournament, TheLookAndTheRoomAreRenewedOnANewConnection) {
    visit();
    lose_connection();
    welcome();
    EXPECT_EQ(reply_to<proto::LookAtTournament>().tournament, event);
    EXPECT_EQ(reply_to<proto::EnterRoom>(proto::ok_with(proto::RoomLines{})).tournament, event);
}

TEST_F(AtATournament, ChatGoesToItsRoom) {
    visit();
    type("cgood luck\n");
    EXPECT_EQ(reply_to<proto::SayInRoom>().text, "good luck");
    tell(proto::SaidInRoom{event, rival, "you too"});
    tell(proto::SaidInRoom{std::nullopt, rival, "elsewhere"});
    press({Key::tab, Key::tab});
    EXPECT_THAT(screen(), AllOf(HasSubstr("bob (guest): you too"), Not(HasSubstr("elsewhere"))));
}

TEST_F(AtATournament, NamesStayTextInEveryViewAndEverySize) {
    page_.summary.terms.name = hostile;
    page_.standings[0].entrant.real_name = page_.boards[0].white.real_name = hostile;
    visit(Role::organiser);
    for (const Key next : {Key::tab, Key::back_tab, Key::back_tab, key('P')}) {
        press({next});
        EXPECT_THAT(screen(), HasSubstr("Eve\uFFFD[2J"));
        for (const Size size : {smallest_screen, Size{200, 60}})
            EXPECT_THAT(canvas(size).text(), Not(HasSubstr("\x1b")));
    }
}

TEST_F(AtATournament, TheProjectorTurnsItsPages) {
    set_field(70);
    visit();
    type("P");
    EXPECT_THAT(screen(), AllOf(ContainsRegex("Standings +1 of 3 +Round 2"), Not(HasSubstr("player50"))));
    now_ += 25s;
    EXPECT_THAT(screen(), HasSubstr("player50"));
    take(controller_.on_tick(now_ += 5s));
    EXPECT_EQ(reply_to<proto::LookAtTournament>().page, 1);
    set_field(70, 1);
    tell(page_);
    EXPECT_THAT(screen(), ContainsRegex("51  player51.*Alice Ng"));
}

TEST_F(AtATournament, TheProjectorKeepsAnOrganisersNoticesFromTheRoom) {
    visit(Role::organiser);
    type("P");
    tell(proto::Report{.from = member, .about = rival});
    EXPECT_THAT(screen(), Not(HasSubstr("reports bob")));
    press({Key::escape});
    EXPECT_THAT(screen(), HasSubstr("reports bob"));
}

TEST_F(AtATournament, AnExportIsJoinedFromItsParts) {
    visit();
    type(":export PGN\n");
    reply_to<proto::ExportTournament>(proto::ok_with(proto::ExportPart{"one ", 7}));
    EXPECT_EQ(reply_to<proto::ExportTournament>(proto::ok_with(proto::ExportPart{"two"})).from, 7);
    EXPECT_EQ(saved_.value().path, "tournament-spring.pgn");
    EXPECT_EQ(saved_->content, "one two");
    EXPECT_FALSE(saved_->may_overwrite);
}

class VisitorAtATournament : public TournamentFixture {
protected:
    VisitorAtATournament() : TournamentFixture(visitor_features()) {}
};

TEST_F(VisitorAtATournament, IsShownAnExportWithItsColumns) {
    visit();
    type("S\n");
    reply_to<proto::ExportTournament>(proto::ok_with(proto::ExportPart{"1   Ng    -   O'Brien\r\n"}));
    EXPECT_THAT(screen(), HasSubstr("1   Ng    -   O'Brien "));
    EXPECT_FALSE(saved_);
}

class TournamentInTextMode : public TournamentFixture {
protected:
    TournamentInTextMode() : TournamentFixture(all_features(), Interface::text) {}
};

TEST_F(TournamentInTextMode, ReadsATableOutOnlyWhenAsked) {
    page_.standings[2].entrant.name = hostile;
    visit();
    EXPECT_THAT(heard(),
                AllOf(HasSubstr("Spring Open, tournament spring: Swiss"), HasSubstr("1, Alice Ng, alice, 1, -, Seán")));
    tell(page_);
    EXPECT_EQ(heard(), "");
    EXPECT_EQ(heard_after("standings"), "");
    tell(page_);
    EXPECT_THAT(heard(),
                AllOf(HasSubstr("2, Seán O'Brien, sean, 1620, 0.5, 1.5\n"), HasSubstr("3, Eve\uFFFD[2J\uFFFD\uFFFD,")));
}

TEST_F(TournamentInTextMode, IsSetUpByRowsAndAnswers) {
    arrive(Role::organiser);
    EXPECT_THAT(heard_after("new-tournament"), HasSubstr("Row 1: Name"));
    EXPECT_THAT(heard_after("pick 1"), HasSubstr("Name, or cancel:"));
    EXPECT_THAT(heard_after("Autumn Cup"), HasSubstr("Row 12: Create it"));
    give(TypedLine{"create"});
    EXPECT_EQ(asked<proto::CreateTournament>().terms.name, "Autumn Cup");
}

using TournamentGames = TournamentFixture;

TEST_F(TournamentGames, OpenWithABellOverAnyScreenEvenWithoutAClock) {
    arrive();
    type("s");
    tell(paired_game("round2"));
    EXPECT_EQ(bells_, 1);
    EXPECT_THAT(screen(),
                AllOf(HasSubstr("Spring Open"), HasSubstr("Round 2, board 3"), HasSubstr("90 s for the first move"),
                      Not(HasSubstr("abort")), Not(HasSubstr("takeback")), Not(HasSubstr("berserk"))));
    type("atz");
    EXPECT_TRUE(requests_.empty());
}

TEST_F(TournamentGames, TakeThePlayerFromACasualGame) {
    arrive();
    sit_as(Color::white);
    tell(paired_game("round2"));
    EXPECT_EQ(game().code().str(), "round2");
    EXPECT_THAT(screen(), HasSubstr("Your game k7m2qx goes on"));
}

TEST_F(TournamentGames, OpenAfterAnOutageInWhichTheyBegan) {
    arrive();
    lose_connection();
    welcome();
    tell(paired_game("round2"));
    reply_to<proto::Ping>();
    reply_to<proto::Join>(proto::ok_with(proto::JoinReply{proto::GameCode("round2")}));
    EXPECT_EQ(game().code().str(), "round2");
    EXPECT_EQ(bells_, 1);
}

TEST_F(TournamentGames, LeadBackToTheTournamentOrGiveWayToTheNext) {
    arrive();
    for (const int round : {2, 3}) {
        proto::State state = paired_game("round" + std::to_string(round), round);
        tell(state);
        EXPECT_EQ(game().code(), state.game);
        state.status = proto::Status::finished;
        state.reason = Reason::aborted;
        state.first_move_left.reset();
        tell(state);
        EXPECT_THAT(screen(),
                    AllOf(HasSubstr("A no-show, or settled"), HasSubstr("q tournament"), Not(HasSubstr("rematch"))));
    }
    type("q");
    EXPECT_EQ(reply_to<proto::LookAtTournament>().tournament, event);
    EXPECT_EQ(context().screens().open_game(), nullptr);
}

TEST_F(TournamentGames, OfferBerserkInAnArenaAndShowWhoWent) {
    arrive();
    proto::State state = paired_game("arena1", 1, true);
    tell(state);
    type("z");
    EXPECT_EQ(reply_to<proto::GoBerserk>().game, state.game);
    state.berserk.white = true;
    tell(state);
    EXPECT_THAT(screen(), AllOf(HasSubstr("alice (berserk)"), Not(HasSubstr("z berserk"))));
}

TEST_F(TournamentGames, StillTakeAMoveThatIsTypedWithoutTheColon) {
    arrive();
    tell(paired_game("round2"));
    type("Rb1");
    EXPECT_THAT(screen(), HasSubstr(":Rb1"));
}

}  // namespace
}  // namespace chess::client
