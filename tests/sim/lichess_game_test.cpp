// Playing and exporting games through the Lichess API.
#include "lichess_fixture.hpp"
#include "server/domain/match/opening.hpp"

namespace chess::sim {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// Alice has White against Robo, who is online.
class LichessGames : public WithLichessApi {
protected:
    static constexpr const char* as_json = "Accept: application/json\r\n";
    static constexpr const char* as_ndjson = "Accept: application/x-ndjson\r\n";

    std::string begin(const std::string& terms = five_plus_three) { return start(alice_, robo_, terms); }
    void moves(const std::string& game, std::string_view list) { play(alice_, robo_, game, list); }

    std::vector<std::string> history(const std::string& query) {
        const HttpCall& call = get(alice_, "/api/games/user/alice?" + query, as_ndjson);
        wait(10s);
        EXPECT_TRUE(call.has_last_chunk()) << call.received();
        return call.each("id");
    }

    HttpCall& robos_events_ = events(robo_);
};

TEST_F(LichessGames, AreStreamedFromTheFullGameToTheMate) {
    const std::string game = begin(std::string("rated=true&") + five_plus_three);
    const HttpCall& seen = stream(alice_, game);
    EXPECT_THAT(seen.last(), HasFields(R"({"type":"gameFull","rated":true,"speed":"blitz","perf":{"name":"Blitz"},
        "clock":{"initial":300000,"increment":3000},"initialFen":"startpos","variant":{"key":"standard"},
        "white":{"id":"alice","name":"Alice","rating":1500,"provisional":true},"black":{"title":"BOT"},
        "state":{"type":"gameState","moves":"","wtime":300000,"binc":3000,"status":"started",
                 "expiration":{"millisToMove":30000}}})"));
    EXPECT_GT(seen.last()["createdAt"], 0);
    moves(game, "f2f3 e7e5 g2g4 d8h4");
    EXPECT_THAT(seen.each("moves"), ElementsAre("", "f2f3", "f2f3 e7e5", "f2f3 e7e5 g2g4", "f2f3 e7e5 g2g4 d8h4"));
    EXPECT_THAT(seen.last(), HasFields(R"({"status":"mate","winner":"black"})"));
    EXPECT_GT(seen.last()["wtime"], 300000);
    EXPECT_TRUE(seen.has_last_chunk());
    EXPECT_THAT(robos_events_.last(), HasFields(R"({"type":"gameFinish","game":{"winner":"black","lastMove":"d8h4",
                                                    "status":{"id":30,"name":"mate"},"isMyTurn":false}})"));
    EXPECT_GT(robos_events_.last()["game"]["ratingDiff"], 0);
    EXPECT_LT(robos_events_.last()["game"]["opponent"]["ratingDiff"], 0);

    const HttpCall& again = stream(robo_, game);
    EXPECT_THAT(again.each(), ElementsAre("gameFull"));
    EXPECT_TRUE(again.has_last_chunk());
}

TEST_F(LichessGames, AWrongMoveIsA400ThatSaysWhy) {
    const std::string game = begin();
    EXPECT_THAT(act(robo_, game, "move/e7e5").error(), HasSubstr("not your turn"));
    EXPECT_THAT(act(alice_, game, "move/Nf3").error(), HasSubstr("UCI"));
    EXPECT_EQ(act(alice_, game, "move/e2e5").status(), 400);
    EXPECT_EQ(act(alice_, "zzzzzz", "move/e2e4").status(), 404);
}

TEST_F(LichessGames, CastlingIsAlwaysTakenAsKingToRookAndToldSoInChess960) {
    const std::string fen = "fen=r3k2r/8/8/8/8/8/8/R3K2R+w+KQkq+-+0+1";
    for (const auto& [variant, key, sent, told] : {std::tuple("standard", "fromPosition", "e1h1 e8c8", "e1g1 e8c8"),
                                                   {"chess960", "chess960", "e1h1 e8a8", "e1h1 e8a8"}}) {
        const std::string game = begin(fen + "&variant=" + variant);
        EXPECT_EQ(robos_events_.lines().rbegin()[1]["challenge"]["variant"]["key"], key);
        moves(game, sent);
        const json::Value full = stream(robo_, game).lines().at(0);
        EXPECT_EQ(full["variant"]["key"], key);
        EXPECT_EQ(full["initialFen"], "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
        EXPECT_EQ(full["state"]["moves"], told);
    }
}

TEST_F(LichessGames, EveryVariantHasItsKeyAndCrazyhouseItsDrops) {
    for (const std::string key :
         {"chess960", "antichess", "atomic", "horde", "kingOfTheHill", "racingKings", "threeCheck"}) {
        const json::Value full = stream(alice_, begin("variant=" + key)).last();
        EXPECT_EQ(full["variant"]["key"], key);
        EXPECT_EQ(full["initialFen"] == "startpos", key != "chess960");
        EXPECT_EQ(robos_events_.last()["game"]["perf"], key);
    }
    const std::string game = begin("variant=crazyhouse");
    moves(game, "e2e4 d7d5 e4d5 d8d5 P@e4 P%40e5");
    EXPECT_THAT(stream(alice_, game).last()["state"].value("moves", ""), EndsWith("P@e4 P@e5"));
}

TEST_F(LichessGames, DrawsAreOfferedDeclinedAndAgreedAlsoWithAMove) {
    const std::string game = begin();
    const HttpCall& seen = stream(alice_, game);
    EXPECT_EQ(act(alice_, game, "draw/no").status(), 400);
    act(robo_, game, "draw/true");
    EXPECT_EQ(seen.last()["bdraw"], true);
    EXPECT_EQ(act(alice_, game, "draw/no").status(), 200);
    EXPECT_FALSE(seen.last().contains("bdraw"));
    EXPECT_EQ(act(robo_, game, "draw/yes").status(), 400);

    moves(game, "e2e4 e7e5?offeringDraw=true g1f3?offeringDraw=true");
    EXPECT_THAT(seen.last(), HasFields(R"({"moves":"e2e4 e7e5 g1f3","wdraw":true,"bdraw":null})"));
    EXPECT_EQ(act(robo_, game, "move/b8c6?offeringDraw=true").status(), 200);
    EXPECT_THAT(seen.last(), HasFields(R"({"moves":"e2e4 e7e5 g1f3","status":"draw","winner":null})"));
}

TEST_F(LichessGames, ATakebackShortensTheMoves) {
    const std::string game = begin();
    const HttpCall& seen = stream(alice_, game);
    moves(game, "e2e4 e7e5 d1h5");
    act(alice_, game, "takeback/yes");
    EXPECT_EQ(seen.last()["wtakeback"], true);
    act(robo_, game, "takeback/yes");
    moves(game, "g1f3");
    EXPECT_THAT(seen.lines(), testing::Contains(HasFields(R"({"moves":"e2e4 e7e5 g1f3","wtakeback":null})")));
}

TEST_F(LichessGames, EachEndingHasItsStatus) {
    const auto status_of = [this](const std::string& game) { return stream(robo_, game).lines().at(0)["state"]; };
    const std::string aborted = begin();
    act(robo_, aborted, "abort");
    EXPECT_EQ(status_of(aborted)["status"], "aborted");

    const std::string resigned = begin();
    moves(resigned, "e2e4 e7e5");
    EXPECT_EQ(act(robo_, resigned, "abort").status(), 400);
    EXPECT_EQ(post(alice_, "/api/challenge/" + resigned + "/cancel").status(), 400);
    act(robo_, resigned, "resign");
    EXPECT_THAT(status_of(resigned), HasFields(R"({"status":"resign","winner":"white"})"));

    const std::string flagged = begin("clock.limit=5&clock.increment=0");
    moves(flagged, "e2e4 e7e5");
    wait(6s);
    EXPECT_THAT(status_of(flagged), HasFields(R"({"status":"outoftime","winner":"black","wtime":0})"));

    const std::string stalemate = begin("fen=k7/8/8/1Q6/8/8/8/K7+w+-+-");
    moves(stalemate, "b5b6");
    EXPECT_EQ(status_of(stalemate)["status"], "stalemate");

    const std::string raced = begin("variant=threeCheck");
    moves(raced, "e2e4 e7e5 f1c4 a7a6 c4f7 e8f7 d1h5 f7e7 h5e5");
    EXPECT_THAT(status_of(raced), HasFields(R"({"status":"variantEnd","winner":"white"})"));
}

TEST_F(LichessGames, AnOpponentWhoIsGoneCanBeClaimedAgainst) {
    for (const auto& [claim, winner] :
         {std::pair("claim-victory", R"({"winner":"black"})"), {"claim-draw", R"({"winner":null})"}}) {
        const std::string game = begin();
        HttpCall& hers = stream(alice_, game);
        const HttpCall& seen = stream(robo_, game);
        moves(game, "e2e4 e7e5");
        hers.close();
        wait(1s);
        EXPECT_EQ(seen.last().dump(), R"({"claimWinInSeconds":40,"gone":true,"type":"opponentGone"})");
        HttpCall& back = stream(alice_, game);
        EXPECT_EQ(seen.last().dump(), R"({"gone":false,"type":"opponentGone"})");
        back.close();
        EXPECT_EQ(act(robo_, game, claim).status(), 400);
        wait(41s);
        EXPECT_EQ(act(robo_, game, claim).status(), 200);
        EXPECT_THAT(seen.last(), AllOf(HasFields(R"({"status":"timeout"})"), HasFields(winner)));
    }
}

TEST_F(LichessGames, ChatGoesToItsRoom) {
    const std::string game = begin();
    const HttpCall& seen = stream(alice_, game);
    const auto say = [&](const std::string& form) {
        return post(robo_, "/api/bot/game/" + game + "/chat", form).status();
    };
    for (int i = 0; i < 6; ++i) EXPECT_EQ(say("room=spectator&text=Anyone?"), 200);
    guest_.must(proto::Watch{proto::GameCode(game)});
    EXPECT_EQ(say("room=spectator&text=Welcome"), 200);
    EXPECT_EQ(say("room=player&text=Gr%C3%BC%C3%9Fe+%22dir%22"), 200);
    EXPECT_EQ(guest_.last<proto::Said>().text, "Welcome");
    EXPECT_THAT(seen.each(), ElementsAre("gameFull", "chatLine"));
    EXPECT_THAT(seen.last(), HasFields(R"({"room":"player","username":"Robo","text":"Grüße \"dir\""})"));
    EXPECT_EQ(get(alice_, "/api/board/game/" + game + "/chat").json().dump(),
              R"([{"text":"Grüße \"dir\"","user":"Robo"}])");
    EXPECT_EQ(get(bob_, "/api/board/game/" + game + "/chat").body(), "[]\n");

    for (const char* form : {"text=hi", "room=player", "room=player&text=%1b[2J", "room=player&text=%ff"})
        EXPECT_EQ(say(form), 400) << form;
    for (const int status : {200, 200, 200, 429}) EXPECT_EQ(say("room=player&text=hi"), status);
}

TEST_F(LichessGames, GoOnAfterARestart) {
    const std::string game = begin();
    moves(game, "e2e4 e7e5 g1f3");
    restart();
    EXPECT_EQ(events(robo_).last()["game"]["gameId"], game);
    const HttpCall& seen = stream(robo_, game);
    EXPECT_EQ(seen.lines().at(0)["state"]["moves"], "e2e4 e7e5 g1f3");
    act(robo_, game, "move/b8c6");
    EXPECT_THAT(seen.each("moves"), testing::Contains("e2e4 e7e5 g1f3 b8c6"));
}

TEST_F(LichessGames, BerserkTakesTheIncrementAndHalfTheTime) {
    auto& players = world_.store().records().players;
    const server::Opened terms{.time_control = blitz, .tournament = proto::TournamentGame{.arena = true}};
    const auto opening = server::open_board(
        terms, {players.account_named("alice")->player, players.account_named("bob")->player}, world_.timeline());
    const server::NewGame stored{proto::GameCode("arena1"), server::stamped(opening, world_.timeline().now().wall)};
    world_.store().commit({.appends = {stored.append()}}, [](server::CommitStatus /*status*/) {});
    wait(1s);
    restart();
    EXPECT_EQ(act(alice_, "arena1", "berserk").status(), 200);
    EXPECT_THAT(stream(bob_, "arena1").lines().at(0)["state"], HasFields(R"({"wtime":150000,"winc":0,"binc":3000})"));
}

TEST_F(LichessGames, TheMostUrgentAreListedFirst) {
    const std::string waiting = begin();
    moves(waiting, "e2e4");
    const std::string untimed = begin("");
    const std::string by_days = begin("days=1");
    post(alice_, "/api/challenge/bob");
    const json::Value playing = get(alice_, "/api/account/playing").json();
    std::vector<std::string> order;
    for (const json::Value& game : playing["nowPlaying"]) order.push_back(game["gameId"]);
    EXPECT_THAT(order, ElementsAre(by_days, untimed, waiting));
    EXPECT_THAT(playing["nowPlaying"][2], HasFields(R"({"hasMoved":true,"lastMove":"e2e4","opponent":{"id":"robo"}})"));
    const json::Value first = get(alice_, "/api/account/playing?nb=1").json();
    EXPECT_EQ(first["nowPlaying"].size(), 1);
    EXPECT_THAT(first, HasFields(R"({"nbMyTurn":2,"nowPlaying":[{"speed":"correspondence"}]})"));
}

TEST_F(LichessGames, OneIsExportedAsPgnOrJsonWithThePartsAskedFor) {
    const std::string game = begin(std::string("rated=true&") + five_plus_three);
    moves(game, "f2f3 e7e5 g2g4 d8h4");
    const std::string path = "/game/export/" + game;
    const HttpCall& pgn = get(nobody_, path);
    EXPECT_THAT(pgn.head(), HasSubstr("application/x-chess-pgn"));
    EXPECT_THAT(pgn.body(), AllOf(HasSubstr("[White \"Alice\"]"), HasSubstr("1. f3 { [%clk 0:05:00] }")));
    EXPECT_EQ(get(nobody_, path + "?tags=false&clocks=false").body(), "1. f3 e5 2. g4 Qh4# 0-1\n\n");
    EXPECT_THAT(get(nobody_, path + "?moves=false").body(), EndsWith("]\n\n0-1\n\n"));

    const json::Value full = get(nobody_, path + "?pgnInJson=true", as_json).json();
    EXPECT_THAT(full,
                HasFields(R"({"variant":"standard","speed":"blitz","perf":"blitz","status":"mate","winner":"black",
        "moves":"f3 e5 g4 Qh4#","clock":{"initial":300,"increment":3,"totalTime":420},"clocks":[30000,30000],
        "players":{"white":{"user":{"id":"alice"},"rating":1500},"black":{"user":{"title":"BOT"}}}})"));
    EXPECT_EQ(full["pgn"], pgn.body());
    EXPECT_GT(full["players"]["black"]["ratingDiff"], 0);
    EXPECT_GT(full["lastMoveAt"], full["createdAt"]);
    EXPECT_EQ(get(nobody_, "/game/export/" + post(alice_, "/api/challenge/bob").json().value("id", "")).status(), 404);
}

TEST_F(LichessGames, AHistoryIsFilteredAndSorted) {
    const auto finish = [this](const std::string& game) {
        act(alice_, game, "resign");
        return game;
    };
    const std::string first = finish(begin(std::string("rated=true&") + five_plus_three));
    const std::string between = std::to_string(world_.timeline().time().count());
    const std::string second = finish(start(bob_, alice_, "variant=atomic"));
    const std::string third = finish(begin(""));
    const std::string ongoing = begin("days=1");
    EXPECT_THAT(history(""), ElementsAre(third, second, first));
    EXPECT_THAT(history("sort=dateAsc&max=2"), ElementsAre(first, second));
    EXPECT_THAT(history("ongoing=true&since=" + between), ElementsAre(ongoing, third, second));
    EXPECT_THAT(history("finished=false"), ElementsAre(ongoing));
    EXPECT_THAT(history("until=" + between), ElementsAre(first));
    EXPECT_THAT(history("vs=ROBO&rated=false"), ElementsAre(third));
    EXPECT_THAT(history("color=black"), ElementsAre(second));
    EXPECT_THAT(history("perfType=blitz,atomic"), ElementsAre(second, first));
    EXPECT_EQ(get(alice_, "/api/games/user/alice?sort=sideways").status(), 400);

    const HttpCall& pgn = get(alice_, "/api/games/user/Alice?max=1");
    wait(2s);
    EXPECT_THAT(pgn.body(), AllOf(HasSubstr("[Black \"Robo\"]"), Not(HasSubstr("bob"))));
}

TEST_F(LichessGames, PagingByTheTimeOfCreationMissesNoGame) {
    ScriptedClient& ours = log_in(alice_);
    std::vector<std::string> newest_first;
    for (int i = 0; i < 13; ++i) {
        const proto::GameCode game = ours.must(proto::Create{proto::SeatChoice::both}).game;
        newest_first.insert(newest_first.begin(), game.str());
        wait(1s);
        if (i > 0) ours.must(proto::Resign{game});
    }
    ours.must(proto::Resign{proto::GameCode(newest_first.back())});  // The first to begin is the last to end.

    std::vector<std::string> paged;
    std::string until;
    for (int page = 0; page < 3; ++page) {
        const HttpCall& call = get(alice_, "/api/games/user/alice?max=5&until=" + until, as_ndjson);
        wait(10s);
        std::ranges::copy(call.each("id"), std::back_inserter(paged));
        until = call.last()["createdAt"].dump();
    }
    EXPECT_EQ(paged, newest_first);
    EXPECT_THAT(history("sort=dateAsc&max=1&since=" + until), ElementsAre(newest_first.back()));
    EXPECT_EQ(history("since=" + std::to_string(std::stoll(until) + 1)).size(), 12);
}

TEST_F(LichessGames, AHistoryIsBrokenOffWhenItsTokenIsRevoked) {
    ScriptedClient& ours = log_in(alice_);
    for (int i = 0; i < 23; ++i) ours.must(proto::Resign{ours.must(proto::Create{proto::SeatChoice::both}).game});
    const HttpCall& call = get(alice_, "/api/games/user/alice", as_ndjson);
    call.wire().is_choked = true;
    ours.must(proto::RevokeApiToken{ours.must(proto::ListApiTokens{}).api_tokens.at(0).fingerprint});
    wait(2s);
    call.wire().is_choked = false;
    wait(20s);
    EXPECT_LT(call.lines().size(), 23);
    EXPECT_FALSE(call.is_open());
    EXPECT_FALSE(call.has_last_chunk());
}

TEST_F(LichessGames, AMoveThatIsRefusedOffersNoDraw) {
    const std::string game = begin();
    const HttpCall& seen = stream(alice_, game);
    moves(game, "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5");
    EXPECT_EQ(act(robo_, game, "move/a7a6?offeringDraw=true").status(), 400);
    EXPECT_EQ(act(alice_, game, "move/a1a8?offeringDraw=true").status(), 400);
    EXPECT_THAT(seen.body(), Not(HasSubstr("draw")));

    EXPECT_EQ(act(alice_, game, "move/e1h1?offeringDraw=true").status(), 200);
    EXPECT_THAT(seen.last(), HasFields(R"({"wdraw":true,"status":"started"})"));
    EXPECT_EQ(act(robo_, game, "move/a8a1?offeringDraw=true").status(), 400);
    EXPECT_THAT(seen.last(), HasFields(R"({"status":"started"})"));
}

TEST_F(LichessGames, ALongHistoryWaitsForItsReader) {
    ScriptedClient& ours = log_in(alice_);
    for (int i = 0; i < 23; ++i) ours.must(proto::Resign{ours.must(proto::Create{proto::SeatChoice::both}).game});
    const HttpCall& call = get(alice_, "/api/games/user/alice", as_ndjson);
    call.wire().is_choked = true;
    wait(1s);
    const std::size_t so_far = call.lines().size();
    wait(20s);
    EXPECT_EQ(call.lines().size(), so_far);
    EXPECT_LT(so_far, 23);
    call.wire().is_choked = false;
    wait(20s);
    EXPECT_EQ(call.lines().size(), 23);
    EXPECT_TRUE(call.has_last_chunk());
}

}  // namespace
}  // namespace chess::sim
