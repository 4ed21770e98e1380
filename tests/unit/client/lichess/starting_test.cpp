#include "site_fixture.hpp"

namespace chess::client::lichess {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class StartingOnLichess : public SiteFixture {
protected:
    StartingOnLichess() { welcome(); }

    static std::string slow_game(bool my_turn) {
        return said::listed("Slow1234", "correspondence",
                            fmt::format(R"("hasMoved":true,"secondsLeft":90000,"isMyTurn":{},)", my_turn));
    }
};

TEST(BoardApiRules, AllowEachWayOfStartingItsOwnTimeControls) {
    struct Row {
        const char* pace;
        bool seek, challenge, computer;
    };
    const Abilities rules = LichessLink::abilities();
    for (const Row& row :
         {Row{"1+0", false, false, false}, Row{"2+1", false, false, false}, Row{"3+0", false, true, true},
          Row{"5+4", false, true, true}, Row{"5+5", true, true, true}, Row{"8+0", true, true, true},
          Row{"1.5+10", true, true, true}, Row{"10.5+0", true, false, true}, Row{"10+0.5", false, false, false},
          Row{"10+61", true, false, false}, Row{"180+60", true, true, true}, Row{"untimed", false, true, true}}) {
        const Pace pace = *parse_pace(row.pace);
        EXPECT_EQ(!rules.seeks.objection_to(pace), row.seek) << row.pace;
        EXPECT_EQ(!rules.challenges.objection_to(pace), row.challenge) << row.pace;
        EXPECT_EQ(!rules.computer_games.objection_to(pace), row.computer) << row.pace;
    }
    EXPECT_FALSE(rules.seeks.objection_to({}, 5));
    EXPECT_EQ(rules.seeks.objection_to({}, 4), "Here a seek must have one of 1, 2, 3, 5, 7, 10, 14 days a move.");
}

TEST_F(StartingOnLichess, MenusOfferOnlyWhatWillWork) {
    EXPECT_THAT(screen(),
                testing::AllOf(HasSubstr("Alice on mock"), Not(HasSubstr("Lobby")), Not(HasSubstr("Puzzles"))));
    std::vector<std::string> paces;
    for (int i = 0; i < 4; ++i) {
        give(Key::right);
        paces.push_back(pace_text(context().options().pace));
    }
    EXPECT_THAT(paces, ElementsAre("10+5", "15+10", "30+0", "10+0"));
    for (const Command* command : context().features().commands.on(context().screens().top()))
        EXPECT_THAT(command->name(), Not(testing::AnyOf("lobby", "create", "watch", "leaders", "password", "puzzles")));
    type("lobby");
    EXPECT_EQ(message(), "That cannot be done on mock.");
    type("play 5+3");
    EXPECT_EQ(message(), "Here a seek must be rapid or slower.");
    type("play 4d");
    EXPECT_THAT(message(), HasSubstr("days a move"));
    EXPECT_THAT(site_.unanswered(), IsEmpty());
    EXPECT_THAT(screen(), HasSubstr("10+0 rapid")) << "blitz is still the choice for challenges, but not for seeks";
}

TEST_F(StartingOnLichess, ASeekStandsWhileItsScreenIsOpen) {
    type("variant king of the hill");
    type("play 7.5+5");
    const Call& seek = site_.take("POST /api/board/seek");
    EXPECT_THAT(seek.request.body,
                testing::MatchesRegex("variant=kingOfTheHill&rated=(true|false)&time=7.5&increment=5"));
    seek.send("\n");
    wait(60s);
    EXPECT_TRUE(seek.is_open);
    type("cancel");
    EXPECT_FALSE(seek.is_open);

    type("play");
    site_.take("POST /api/board/seek").reply("\n");
    const Call& stream = start();
    wait(5s, {&stream});
    EXPECT_TRUE(game().may_move());
    EXPECT_THAT(endings_, IsEmpty());
}

TEST_F(StartingOnLichess, ASeekThatEndsWithoutAGameIsMadeAgain) {
    type("play");
    site_.take("POST /api/board/seek").reply("\n");
    wait(4s);
    welcome();
    EXPECT_THAT(site_.unanswered(), ElementsAre("POST /api/board/seek"));
}

TEST_F(StartingOnLichess, ACorrespondenceSeekIsMadeOnceAndSaidToStay) {
    type("play 3d");
    const Call& seek = site_.take("POST /api/board/seek");
    EXPECT_THAT(seek.request.body, testing::EndsWith("&days=3"));
    seek.reply(R"({"id":"Seek1234"})");
    events_->cut();
    wait(1s);
    welcome();
    EXPECT_THAT(site_.unanswered(), IsEmpty());
    type("cancel");
    EXPECT_THAT(remarks_, ElementsAre(HasSubstr("stays on mock")));
}

TEST_F(StartingOnLichess, AChallengeIsKeptAliveAndTheBoardTurnsToTheDrawnColour) {
    type("play 5+3");
    type("challenge Bob");
    const Call& challenge = site_.take("POST /api/challenge/Bob");
    EXPECT_THAT(challenge.request.body, HasSubstr("clock.limit=300&clock.increment=3&keepAliveStream=true"));
    challenge.send(said::challenge(true) + "\n");
    wait(60s);
    EXPECT_TRUE(challenge.is_open);
    EXPECT_THAT(screen(), HasSubstr("Waiting for Bob to accept"));
    challenge.reply(R"({"done":"accepted"})");
    said::FullGame as_black;
    std::swap(as_black.white, as_black.black);
    start(as_black);
    EXPECT_TRUE(game().is_playing());
    EXPECT_EQ(game().bottom(), Color::black);
}

TEST_F(StartingOnLichess, AChallengeThatIsAcceptedBeforeItsAnswerComesIsNotWaitedFor) {
    type("challenge Bob");
    const Call& challenge = site_.take("POST /api/challenge/Bob");
    start();
    challenge.send(said::challenge(true) + "\n");
    EXPECT_TRUE(game().may_move());
}

TEST_F(StartingOnLichess, AChallengeIsDeclinedOrWithdrawn) {
    type("challenge Bob");
    site_.take("POST /api/challenge/Bob").send(said::challenge(true) + "\n");
    events_->send(
        said::challenge_event("challengeDeclined", said::challenge(true, R"("declineReason":"Later, please.",)")));
    EXPECT_EQ(game().game().verdict(), "The challenge was declined");
    EXPECT_THAT(remarks_, ElementsAre("Bob declines: Later, please."));

    type("challenge Bob");
    site_.take("POST /api/challenge/Bob").reply(said::challenge(true, "", "Next5678"));
    type("abort");
    type("yes");
    site_.take("POST /api/challenge/Next5678/cancel").reply();
    EXPECT_EQ(game().game().verdict(), "Game aborted");
}

TEST_F(StartingOnLichess, ChallengesToThePlayerAreAnsweredUnlessTheApiCannotPlayThem) {
    events_->send(
        said::challenge_event("challenge", said::challenge(false, "", "Fast1234"), R"("compat":{"board":false},)"));
    EXPECT_THAT(remarks_, ElementsAre(HasSubstr("only the website")));
    events_->send(said::challenge_event("challenge", said::challenge(false, "", "First123")));
    EXPECT_THAT(screen(), HasSubstr("Bob (1700) challenges you to 5+3 blitz"));
    type("decline");
    site_.take("POST /api/challenge/First123/decline").reply();
    EXPECT_THAT(screen(), Not(HasSubstr("Bob")));

    events_->send(said::challenge_event("challenge",
                                        said::challenge(false, R"("initialFen":"4k3/8/8/8/8/8/8/R3K3 w - - 0 1",)")));
    EXPECT_THAT(context().alerts().at(0).text, HasSubstr("from a set position"));
    type("accept");
    site_.take("POST /api/challenge/AbCd1234/accept").reply();
    start();
    EXPECT_TRUE(game().may_move());
}

TEST_F(StartingOnLichess, TheComputerIsTheSitesThoughThisMachineHasAnEngine) {
    type("computer 5");
    const Call& request = site_.take("POST /api/challenge/ai");
    EXPECT_EQ(request.request.body, "variant=standard&level=5&color=random&clock.limit=600&clock.increment=0");
    request.reply(R"({"id":"AbCd1234"})", 201);
    start({.black = R"({"aiLevel":5})"});
    EXPECT_EQ(game().game().name_of(Color::black), "Computer level 5");
}

TEST_F(StartingOnLichess, CorrespondenceGamesAreListedAndStreamedOnlyOnceOpened) {
    events_->send(said::game_event("gameStart", slow_game(false)));
    EXPECT_THAT(screen(), HasSubstr("1 game, none to move in"));
    EXPECT_THAT(site_.unanswered(), IsEmpty());
    wait(60s);
    site_.take("GET /api/account/playing").reply(said::playing(slow_game(true)));
    EXPECT_THAT(message(), HasSubstr("It is your move against Bob"));
    type("next");
    site_.take("GET /api/board/game/stream/Slow1234")
        .send(said::FullGame{.id = "Slow1234", .more = R"("daysPerTurn":3,)"}.line());
    EXPECT_EQ(game().game().state().days, 3);
    EXPECT_EQ(game().game().time_for_move(site_.now()), 590s);
}

TEST_F(StartingOnLichess, NothingHelpsAnywhereWhileAnyGameIsInProgress) {
    give(Paste{"1. e4 e5 *"});
    type("analyse");
    ASSERT_TRUE(context().screens().top().query());
    events_->send(said::game_event("gameStart", slow_game(false)));
    EXPECT_FALSE(context().screens().top().query());
    for (const char* command :
         {"engine", "analyse", "hint", "lines", "retry", "play-on", "explore", "offline", "local"}) {
        type(command);
        EXPECT_THAT(message(), HasSubstr("while you have a game on mock")) << command;
        EXPECT_FALSE(context().screens().top().query() || context().session().is_offline()) << command;
    }
    EXPECT_THAT(site_.unanswered(), IsEmpty());

    events_->cut();
    type("engine");
    EXPECT_FALSE(context().screens().top().query()) << "losing the connection ends no game";
    wait(1s);
    welcome();
    type("engine");
    EXPECT_TRUE(context().screens().top().query());
}

}  // namespace
}  // namespace chess::client::lichess
