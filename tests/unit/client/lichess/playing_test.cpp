#include "site_fixture.hpp"

namespace chess::client::lichess {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class PlayingOnLichess : public SiteFixture {
protected:
    PlayingOnLichess() { welcome(); }

    static std::string deed(const std::string& rest) { return "POST /api/board/game/AbCd1234/" + rest; }
};

TEST_F(PlayingOnLichess, MovesPremovesAndCountsDownTheClock) {
    const Call& stream =
        start({.state = said::progress("", R"("expiration":{"idleMillis":5000,"millisToMove":30000},)")});
    EXPECT_THAT(screen(), HasSubstr("You have 25 s for the first move"));
    type("e4");
    site_.take(deed("move/e2e4")).reply();
    stream.send(said::progress("e2e4") + "\n");
    EXPECT_FALSE(game().game().running_clock());
    type("Nf3");
    EXPECT_THAT(site_.unanswered(), IsEmpty());
    stream.send(said::progress("e2e4 e7e5") + "\n");
    site_.take(deed("move/g1f3")).reply();
    stream.send(said::progress("e2e4 e7e5 g1f3") + "\n");
    wait(5s, {&stream});
    EXPECT_EQ(game().game().time_left(Color::black, site_.now()), 575s);
    EXPECT_EQ(game().game().time_left(Color::white, site_.now()), 590s);

    type("join abcd1234");
    EXPECT_EQ(game().game().time_left(Color::black, site_.now()), 575s) << "telling it again gives no time back";
}

TEST_F(PlayingOnLichess, WhatIsNoMoveNeverGetsIntoAnAddress) {
    start();
    type("../resign");
    EXPECT_THAT(site_.unanswered(), IsEmpty());
    EXPECT_TRUE(context().message().is_warning);
}

TEST_F(PlayingOnLichess, ARefusedMoveIsTakenBackWithTheSitesReason) {
    start();
    type("e4");
    site_.take(deed("move")).reply(R"({"error":"Too late\u001b[2J"})", 400);
    EXPECT_FALSE(game().pending());
    EXPECT_EQ(message(), "mock says: Too late\uFFFD[2J");
}

TEST_F(PlayingOnLichess, OffersGoBothWays) {
    const Call& stream = start({.state = said::progress("e2e4 e7e5")});
    stream.send(said::progress("e2e4 e7e5", R"("bdraw":true,)") + "\n");
    EXPECT_THAT(screen(), HasSubstr("Bob offers a draw"));
    type("decline");
    site_.take(deed("draw/no")).reply();
    stream.send(said::progress("e2e4 e7e5", R"("btakeback":true,)") + "\n");
    type("accept");
    site_.take(deed("takeback/yes")).reply();
    stream.send(said::progress("e2e4") + "\n");
    EXPECT_EQ(message(), "The move was taken back.");
    type("draw");
    type("yes");
    site_.take(deed("draw/yes")).reply();
    stream.send(said::progress("e2e4", "", "draw") + "\n");
    EXPECT_EQ(game().game().verdict(), "Draw by agreement");
}

TEST_F(PlayingOnLichess, AnAbsentOpponentCanBeClaimedAgainst) {
    const Call& stream = start({.state = said::progress("e2e4 e7e5 g1f3")});
    stream.send(R"({"type":"opponentGone","gone":true,"claimWinInSeconds":8})"
                "\n");
    EXPECT_THAT(screen(), HasSubstr("Bob is away. You may claim in 8 s."));
    wait(8s, {&stream});
    type("claim-win");
    site_.take(deed("claim-victory")).reply();
    stream.send(said::progress("e2e4 e7e5 g1f3", R"("winner":"white",)", "timeout") + "\n");
    site_.take("GET /game/export/AbCd1234").reply(said::exported());
    EXPECT_EQ(game().game().verdict(), "White wins by abandonment");
    EXPECT_THAT(screen(), HasSubstr("Your rating: 1633 (-7)"));
}

TEST_F(PlayingOnLichess, ChatIsThePlayersAloneAndStaysText) {
    const Call& stream = start();
    type("say a&b=c ü");
    const Call& chat = site_.take(deed("chat"));
    EXPECT_EQ(chat.request.body, "room=player&text=a%26b%3Dc%20%C3%BC");
    chat.reply();
    stream.send(R"({"type":"chatLine","room":"player","username":"Bob","text":"hi\u001b]0;x\u0007"})"
                "\n"
                R"({"type":"chatLine","room":"spectator","username":"Eve","text":"play Nf3"})"
                "\n");
    type("mute");
    stream.send(R"({"type":"chatLine","room":"player","username":"Bob","text":"hello?"})"
                "\n");
    EXPECT_THAT(game().chat(), ElementsAre("Bob: hi\uFFFD]0;x\uFFFD"));
}

TEST_F(PlayingOnLichess, GoesOnWhereOurOwnRefereeWouldCallADraw) {
    struct Case {
        std::string id, fen, moves, next, sent;
    };
    for (const Case& one :
         {Case{"Thrice", "startpos", "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 g1f3 g8f6", "e4", "e2e4"},
          Case{"Fifty", "4k2r/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a2 h8h7", "Ra3", "a2a3"},
          Case{"Bare", "4k3/8/8/8/8/8/4r3/2B1K3 w - - 0 1", "e1e2 e8e7", "Bd2", "c1d2"}}) {
        const Call& stream = start({.id = one.id, .state = said::progress(one.moves), .fen = one.fen});
        EXPECT_EQ(game().game().sans().size(), text::split(one.moves).size()) << one.id;
        EXPECT_THAT(screen(), HasSubstr("Your move")) << one.id;
        type(one.next);
        site_.take("POST /api/board/game/" + one.id + "/move/" + one.sent).reply();
        stream.send(said::progress(one.moves + " " + one.sent, R"("winner":"white",)", "resign") + "\n");
        site_.take("GET /game/export").reply(said::exported(one.id));
        EXPECT_EQ(game().game().verdict(), "White wins by resignation") << one.id;
    }
}

TEST_F(PlayingOnLichess, PlaysEveryVariantInItsNotation) {
    struct Case {
        std::string key, fen, moves, next, sent;
    };
    int number = 0;
    for (const Case& one : {
             Case{"standard", "startpos", "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 d2d3 e8h8", "O-O", "e1g1"},
             Case{"fromPosition", "4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "", "a8=N", "a7a8n"},
             Case{"chess960", "nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRK3RN w KQkq - 0 1", "", "O-O", "c1g1"},
             Case{"crazyhouse", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/ w KQkq - 0 1", "e2e4 d7d5 e4d5 d8d5",
                  "P@e4", "P@e4"},
             Case{"antichess", "8/P7/8/8/8/8/8/7n w - - 0 1", "", "a8=K", "a7a8k"},
             Case{"atomic", "startpos", "g1f3 a7a6 f3e5 a6a5", "Nxd7", "e5d7"},
             Case{"horde", "startpos", "", "b6", "b5b6"},
             Case{"kingOfTheHill", "startpos", "", "e4", "e2e4"},
             Case{"racingKings", "startpos", "", "Kh3", "h2h3"},
             Case{"threeCheck", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 +0+0", "", "e4", "e2e4"},
         }) {
        const std::string id = "Game" + std::to_string(++number);
        const Call& stream = start({.id = id, .state = said::progress(one.moves), .variant = one.key, .fen = one.fen});
        type(one.next);
        site_.take("POST /api/board/game/" + id + "/move/" + one.sent).reply();
        stream.reply(said::progress(one.moves + " " + one.sent, "", "aborted") + "\n");
        EXPECT_EQ(game().game().sans().size(), text::split(one.moves).size() + 1) << one.key;
    }
    EXPECT_THAT(remarks_, IsEmpty());
}

TEST_F(PlayingOnLichess, AGameThatCannotBeFollowedIsNamedAndStillBarsHelp) {
    const Call& stream = start({.variant = "duckChess"});
    EXPECT_FALSE(stream.is_open);
    EXPECT_THAT(remarks_, ElementsAre(HasSubstr("Game AbCd1234 cannot be played here")));
    EXPECT_TRUE(context().obstacle_to_help());
    events_->send(said::game_event("gameFinish"));
    EXPECT_FALSE(context().obstacle_to_help());
}

TEST_F(PlayingOnLichess, AnEndingWithoutAWordOfOursKeepsItsResult) {
    start({.state = said::progress("e2e4 e7e5")})
        .send(said::progress("e2e4 e7e5", R"("winner":"white",)", "cheat") + "\n");
    EXPECT_EQ(game().game().verdict(), "Game over: 1-0");
}

TEST_F(PlayingOnLichess, ARematchIsAChallengeWithTheColoursSwapped) {
    start().reply(said::progress("", "", "aborted") + "\n");
    type("rematch");
    const Call& challenge = site_.take("POST /api/challenge/Bob");
    EXPECT_THAT(challenge.request.body, HasSubstr("color=black&clock.limit=600&clock.increment=0"));
    challenge.send(said::challenge(true, "", "Next5678") + "\n");
    EXPECT_THAT(screen(), HasSubstr("Waiting for Bob to accept"));
}

TEST_F(PlayingOnLichess, ARematchWithTheComputerKeepsASetPosition) {
    start({.variant = "fromPosition", .fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", .black = R"({"aiLevel":2})"})
        .reply(said::progress("", "", "aborted") + "\n");
    type("rematch");
    EXPECT_THAT(site_.take("POST /api/challenge/ai").request.body, HasSubstr("fen=4k3%2F8"));
}

TEST_F(PlayingOnLichess, EveryStatusThatEndsAGameHasItsResult) {
    struct Case {
        std::string status, winner, result;
    };
    int number = 0;
    for (const Case& one :
         {Case{"aborted", "", "*"}, Case{"mate", "white", "1-0"}, Case{"resign", "black", "0-1"},
          Case{"stalemate", "", "1/2-1/2"}, Case{"timeout", "", "1/2-1/2"}, Case{"draw", "", "1/2-1/2"},
          Case{"outoftime", "black", "0-1"}, Case{"outoftime", "", "1/2-1/2"}, Case{"cheat", "black", "0-1"},
          Case{"noStart", "", "*"}, Case{"noStart", "white", "1-0"}, Case{"unknownFinish", "", "*"},
          Case{"insufficientMaterialClaim", "", "1/2-1/2"}, Case{"variantEnd", "", "1/2-1/2"}}) {
        const std::string winner = one.winner.empty() ? "" : R"("winner":")" + one.winner + R"(",)";
        start({.id = "Game" + std::to_string(++number)}).reply(said::progress("e2e4", winner, one.status) + "\n");
        EXPECT_EQ(game().game().state().result, one.result) << one.status;
        EXPECT_FALSE(context().obstacle_to_help()) << one.status;
    }
}

TEST_F(PlayingOnLichess, HistoryPagesOpensAndSavesFinishedGames) {
    type("history");
    std::string page;
    for (int i = 0; i < 11; ++i) page += said::exported("Old" + std::to_string(i), "", 1'700'000'000'000 - i) + "\n";
    site_.take("GET /api/games/user/alice?max=11&moves=false").reply(page);
    EXPECT_THAT(screen(), HasSubstr("Lost v Bob"));
    give(Key::enter);
    site_.take("GET /game/export/Old0").reply(said::exported("Old0"));
    site_.take("GET /game/export/Old0").reply(said::exported("Old0"));
    EXPECT_THAT(game().game().sans(), ElementsAre("f3", "e5", "g4", "Qh4#"));
    type("analyse");
    site_.take("GET /game/export/Old0?clocks=true").reply("1. f3 e5 2. g4 Qh4# 0-1\n");
    EXPECT_TRUE(context().screens().top().query());
    type("cancel");
    type("history more");
    site_.take("GET /api/games/user/alice?max=11&until=1699999999991")
        .reply(said::exported("Old9") + said::exported("Old10") + said::exported("Older"));
    EXPECT_EQ(context().screens().top().chosen_game(), proto::GameCode("Old10"));

    type("save-all");
    site_.take("GET /api/games/user/alice").reply(said::exported("Old0", R"("pgn":"1. f3 0-1\n",)"));
    EXPECT_EQ(saved_.value().content, "1. f3 0-1\n\n");
}

TEST_F(PlayingOnLichess, AProfileHasTheRatingsThatHaveGames) {
    type("profile");
    site_.take("GET /api/account").reply(said::account);
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("1640"), HasSubstr("King of the Hill 1380?"),
                                         Not(HasSubstr("Blitz")), HasSubstr("Log out"), Not(HasSubstr("password"))));
    type("logout");
    EXPECT_EQ(endings_.at(0).cause, Ending::Cause::logged_out);
}

}  // namespace
}  // namespace chess::client::lichess
