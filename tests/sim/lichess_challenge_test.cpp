// Starting a game through the Lichess API.
#include "common/variants/house/house_variant.hpp"
#include "lichess_fixture.hpp"

namespace chess::sim {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using LichessChallenges = WithLichessApi;

TEST_F(LichessChallenges, OneFromOurClientIsAcceptedAndStartsAGame) {
    const HttpCall& heard = events(robo_);
    const std::string game = guest_.must(proto::Challenge{"robo", {blitz}, proto::SeatChoice::black}).game.str();
    wait(1s);
    EXPECT_THAT(heard.last(), HasFields(R"({"type":"challenge","challenge":{"status":"created","direction":"in",
        "challenger":{"id":"gus"},"destUser":{"id":"robo","name":"Robo","title":"BOT"},"rated":false,"speed":"blitz",
        "variant":{"key":"standard"},"timeControl":{"type":"clock","limit":300,"increment":3,"show":"5+3"},
        "color":"black","finalColor":"black","perf":{"name":"Blitz"}}})"));
    EXPECT_EQ(heard.last()["challenge"]["url"], "http://chess.test/g/" + game);
    EXPECT_EQ(get(robo_, "/api/challenge").json()["in"][0], heard.last()["challenge"]);

    EXPECT_EQ(post(robo_, "/api/challenge/" + game + "/accept").body(), R"({"ok":true})");
    EXPECT_THAT(heard.each(), ElementsAre("challenge", "gameStart"));
    EXPECT_THAT(heard.last()["game"], HasFields(R"({"color":"white","isMyTurn":true,"hasMoved":false,"lastMove":"",
        "secondsLeft":300,"source":"friend","status":{"id":20,"name":"started"},"opponent":{"username":"gus"}})"));
    EXPECT_EQ(heard.last()["game"]["gameId"], game);
    EXPECT_EQ(post(robo_, "/api/challenge/" + game + "/accept").status(), 404);
}

TEST_F(LichessChallenges, ADeclineCarriesItsReason) {
    const HttpCall& heard = events(alice_);
    events(robo_);
    for (const auto& [given, key] : {std::pair("tooFast", "toofast"), {"noBot", "nobot"}, {"moon", "generic"}}) {
        const json::Value sent =
            post(alice_, "/api/challenge/robo", "rated=true&clock.limit=15&clock.increment=0").json();
        EXPECT_THAT(sent, HasFields(R"({"direction":"out","color":"random","speed":"ultraBullet","rated":true,
                                        "challenger":{"rating":1500,"provisional":true}})"));
        EXPECT_EQ(get(alice_, "/api/challenge").json()["out"][0]["id"], sent["id"]);
        const std::string path = "/api/challenge/" + sent.value("id", "");
        EXPECT_EQ(post(alice_, path + "/accept").status(), 404);
        EXPECT_EQ(post(robo_, path + "/decline", std::string("reason=") + given).status(), 200);
        EXPECT_THAT(heard.last(), HasFields(R"({"type":"challengeDeclined","challenge":{"status":"declined"}})"));
        EXPECT_EQ(heard.last()["challenge"]["declineReasonKey"], key);
        EXPECT_EQ(post(robo_, path + "/decline").status(), 404);
    }
}

TEST_F(LichessChallenges, OneThatIsCancelledOrLapsesIsToldToBoth) {
    const HttpCall& challenger = events(alice_);
    const HttpCall& challenged = events(bob_);
    const std::string game = post(alice_, "/api/challenge/bob", "days=3").json()["id"];
    EXPECT_THAT(challenged.last()["challenge"]["timeControl"],
                HasFields(R"({"type":"correspondence","daysPerTurn":3})"));
    EXPECT_EQ(post(alice_, "/api/challenge/" + game + "/cancel").status(), 200);
    post(alice_, "/api/challenge/bob", five_plus_three);
    wait(301s);
    for (const HttpCall* heard : {&challenger, &challenged})
        EXPECT_THAT(heard->each(), ElementsAre("challenge", "challengeCanceled", "challenge", "challengeCanceled"));
}

TEST_F(LichessChallenges, OneThatIsKeptAliveSaysHowItEndedAndGoesWithItsConnection) {
    for (const auto& [answer, done] : {std::pair("/accept", "accepted"), {"/decline", "declined"}}) {
        const HttpCall& kept = post(alice_, "/api/challenge/bob", "keepAliveStream=true");
        post(bob_, "/api/challenge/" + kept.last().value("id", "") + answer);
        EXPECT_THAT(kept.each("done"), ElementsAre("", done));
        EXPECT_TRUE(kept.has_last_chunk());
    }
    HttpCall& dropped = post(alice_, "/api/challenge/bob", "keepAliveStream=true");
    EXPECT_EQ(get(bob_, "/api/challenge").json()["in"].size(), 1);
    dropped.close();
    wait(1s);
    EXPECT_EQ(get(bob_, "/api/challenge").body(), R"({"in":[],"out":[]})");
}

TEST_F(LichessChallenges, WrongTermsAreA400ThatNamesThem) {
    for (const auto& [terms, word] : {std::pair("variant=camels", "variant"),
                                      {"color=both", "color"},
                                      {"clock.limit=60", "increment"},
                                      {"clock.limit=0&clock.increment=0", "second"},
                                      {"clock.limit=10801&clock.increment=0", "10800"},
                                      {"days=15", "days"},
                                      {"rated=maybe", "rated"},
                                      {"fen=8/8", "FEN"},
                                      {"rules=noAbort", "rules"},
                                      {"variant=atomic&fen=x", "position"},
                                      {five_plus_three, "offline"}}) {
        const HttpCall& call = post(alice_, "/api/challenge/bob", terms);
        EXPECT_EQ(call.status(), 400) << terms;
        EXPECT_THAT(call.error(), HasSubstr(word));
    }
    EXPECT_EQ(post(alice_, "/api/challenge/nemo").status(), 400);
}

TEST_F(LichessChallenges, TheEleventhInAMinuteIsA429) {
    for (int i = 0; i < 10; ++i)
        post(alice_, "/api/challenge/" + post(alice_, "/api/challenge/bob").json().value("id", "") + "/cancel");
    EXPECT_EQ(post(alice_, "/api/challenge/bob").status(), 429);
}

TEST_F(LichessChallenges, TheComputerPlaysAtItsLevel) {
    const HttpCall& heard = events(alice_);
    const HttpCall& call = post(alice_, "/api/challenge/ai", "level=3&color=black&clock.limit=0&clock.increment=20");
    EXPECT_EQ(call.status(), 201);
    EXPECT_THAT(call.json(), HasFields(R"({"source":"ai","speed":"rapid","status":{"id":20},"rated":false})"));
    EXPECT_THAT(heard.last()["game"], HasFields(R"({"opponent":{"ai":3,"id":null},"secondsLeft":20})"));
    wait(10s);
    const json::Value full = stream(alice_, call.json()["id"]).last();
    EXPECT_EQ(full["white"]["aiLevel"], 3);
    EXPECT_EQ(full["state"].value("moves", "").size(), 4);
    EXPECT_THAT(post(alice_, "/api/challenge/ai").error(), HasSubstr("level"));
}

TEST_F(LichessChallenges, ASeekLastsAsLongAsItsStream) {
    start(alice_, bob_);
    const HttpCall& heard = events(alice_);
    HttpCall& dropped = post(alice_, "/api/board/seek", "time=10&increment=0");
    const HttpCall& kept = post(alice_, "/api/board/seek", "time=0.5&increment=3&color=random&ratingRange=");
    guest_.must(proto::LookAtLobby{});
    get(alice_, "/api/account");
    EXPECT_EQ(guest_.last<proto::LobbyPage>().total, 2);
    dropped.close();
    wait(2s);
    EXPECT_EQ(guest_.last<proto::LobbyPage>().total, 1);

    guest_.must(proto::Seek{proto::TimeControl{30s, 3s}});
    wait(1s);
    EXPECT_TRUE(kept.has_last_chunk());
    EXPECT_THAT(kept.lines(), IsEmpty());
    EXPECT_THAT(heard.last(), HasFields(R"({"type":"gameStart","game":{"source":"lobby"}})"));
}

TEST_F(LichessChallenges, ASeekThatFindsAnOpponentAtOnceEndsAtOnce) {
    guest_.must(proto::Seek{blitz});
    EXPECT_TRUE(post(alice_, "/api/board/seek", "time=5&increment=3").has_last_chunk());
    EXPECT_EQ(guest_.last<proto::State>().status, proto::Status::active);
    for (const char* terms : {"", "time=5&increment=3&color=white", "time=5&increment=3&ratingRange=1-2", "time=-1"})
        EXPECT_EQ(post(alice_, "/api/board/seek", terms).status(), 400) << terms;
}

TEST_F(LichessChallenges, ACorrespondenceSeekOutlastsARestartAndTakesOneThatWaits) {
    const json::Value first = post(alice_, "/api/board/seek", "days=2").json();
    EXPECT_EQ(post(alice_, "/api/board/seek", "days=2").json(), first);
    restart();
    EXPECT_EQ(post(robo_, "/api/challenge/" + first.value("id", "") + "/accept").status(), 404);
    EXPECT_NE(post(bob_, "/api/board/seek", "days=3").json(), first);
    EXPECT_EQ(post(bob_, "/api/board/seek", "days=2").json(), first);
    EXPECT_EQ(stream(alice_, first["id"]).lines().at(0)["daysPerTurn"], 2);

    ScriptedClient& ours = log_in(bob_);
    ours.must(proto::Seek{.days = 5});
    const std::string taken = post(alice_, "/api/board/seek", "days=5").json()["id"];
    EXPECT_EQ(ours.last<proto::State>().game.str(), taken);
}

TEST_F(LichessChallenges, AHouseVariantNeverReachesTheseClients) {
    world_.variants.add(
        *make_house_variant("camels", {.title = "Camels",
                                       .start = "rlbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RLBQKBNR w KQkq - 0 1",
                                       .pieces = {{.letter = "L", .name = "camel", .moves = "C"}}}));
    restart();
    const HttpCall& heard = events(alice_);
    ScriptedClient& rival = log_in(bob_);
    const proto::VariantName camels("camels");
    EXPECT_EQ(rival.ask(proto::Challenge{"alice", {blitz, camels}}), "not_allowed");
    const proto::GameCode game = rival.must(proto::Challenge{"alice", {.variant = camels, .rated = true}}).game;
    EXPECT_EQ(get(alice_, "/api/challenge").json()["in"].size(), 0);
    log_in(alice_).must(proto::Join{game});
    EXPECT_EQ(get(alice_, "/api/account/playing").json()["nowPlaying"].size(), 0);
    EXPECT_EQ(stream(alice_, game.str()).status(), 404);
    EXPECT_EQ(act(alice_, game.str(), "resign").status(), 404);
    rival.must(proto::Resign{game});
    EXPECT_EQ(get(nobody_, "/game/export/" + game.str()).status(), 404);
    EXPECT_EQ(get(alice_, "/api/games/user/alice").body(), "");
    EXPECT_EQ(get(alice_, "/api/account").json()["perfs"].size(), 5);
    EXPECT_THAT(heard.lines(), IsEmpty());
}

}  // namespace
}  // namespace chess::sim
