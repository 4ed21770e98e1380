// The HTTP of the Lichess API, as its clients send it, and what a request does to being online.
#include "lichess_fixture.hpp"

namespace chess::sim {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using LichessHttp = WithLichessApi;

TEST_F(LichessHttp, ABodyMayBeJsonOrComeInChunksOrWaitToBeAskedFor) {
    const std::string head = "POST /api/challenge/ai HTTP/1.1\r\nAuthorization: bearer " + alice_.token.str() + "\r\n";
    const std::string terms = R"({"level":2,"clock":{"limit":60,"increment":0},"fen":null})";
    EXPECT_EQ(send(http_request(alice_, "POST /api/challenge/ai", terms, "Content-Type: application/json\r\n"))
                  .json()["speed"],
              "bullet");
    EXPECT_EQ(send(head + "Transfer-Encoding: chunked\r\n\r\n3\r\nlev\r\n4\r\nel=3\r\n0\r\n\r\n").status(), 201);

    const HttpCall& waiting = send(head + "Expect: 100-continue\r\nContent-Length: 7\r\n\r\n");
    EXPECT_EQ(waiting.received(), "HTTP/1.1 100 Continue\r\n\r\n");
    waiting.wire().to_server("level=1");
    wait(1s);
    EXPECT_THAT(waiting.received(), HasSubstr("\r\n\r\nHTTP/1.1 201 "));
}

TEST_F(LichessHttp, RequestsOnOneConnectionAreAnsweredInOrderEachWithItsOwnToken) {
    const HttpCall call(world_,
                        http_request(alice_, "GET /api/account") + http_request(nobody_, "GET /api/account") +
                            http_request(bob_, "GET /api/account"),
                        "127.0.0.1");
    wait(2s);
    EXPECT_THAT(call.received(), testing::ContainsRegex("Alice.* 401 .*\"bob\""));
}

TEST_F(LichessHttp, AStreamIsKeptAliveWithEmptyLinesAndHasNoChunksForAnOldProxy) {
    const HttpCall& chunked = events(alice_);
    const HttpCall& plain =
        send("GET /api/stream/event HTTP/1.0\r\nAuthorization: Bearer " + bob_.token.str() + "\r\n\r\n");
    wait(22s);
    EXPECT_THAT(chunked.head(), testing::AllOf(HasSubstr("application/x-ndjson"), HasSubstr("chunked")));
    EXPECT_EQ(chunked.body(), "\n\n\n\n");
    EXPECT_THAT(plain.head(), Not(HasSubstr("chunked")));
    EXPECT_EQ(plain.body(), "\n\n\n\n");
}

TEST_F(LichessHttp, OnlyAnOpenStreamIsBeingOnline) {
    const proto::GameCode game = guest_.must(proto::Challenge{"alice"}).game;
    post(alice_, "/api/challenge/" + game.str() + "/accept");
    guest_.must(proto::LookAtLobby{proto::LobbyList::players});
    wait(1s);
    const std::size_t told = guest_.count<proto::Presence>() + guest_.count<proto::LobbyPage>();
    get(alice_, "/api/account");
    get(alice_, "/api/account/playing");
    EXPECT_EQ(get(alice_, "/api/users/status?ids=alice").body(), R"([{"id":"alice","name":"Alice","playing":true}])");
    EXPECT_EQ(guest_.count<proto::Presence>() + guest_.count<proto::LobbyPage>(), told);
    EXPECT_EQ(guest_.last<proto::Presence>().away.size(), 1);

    HttpCall& open = events(alice_);
    EXPECT_THAT(guest_.last<proto::Presence>().away, testing::IsEmpty());
    EXPECT_EQ(get(nobody_, "/api/users/status?ids=alice").json()[0]["online"], true);
    open.close();
    wait(1s);
    EXPECT_EQ(guest_.last<proto::Presence>().away.size(), 1);
}

TEST_F(LichessHttp, ASecondEventStreamOfATokenEndsTheFirstAndNobodySeesAGap) {
    const HttpCall& first = events(alice_);
    const HttpCall& other_token = events(with_scopes(alice_, {proto::Scope::challenge_read}));
    const proto::GameCode game = guest_.must(proto::Challenge{"alice"}).game;
    post(alice_, "/api/challenge/" + game.str() + "/accept");
    const HttpCall& second = events(alice_);
    EXPECT_TRUE(first.has_last_chunk());
    EXPECT_TRUE(other_token.is_open());
    EXPECT_THAT(second.each(), ElementsAre("gameStart"));
    EXPECT_EQ(guest_.count<proto::Presence>(), 0);
}

TEST_F(LichessHttp, NoSessionOutlastsItsConnectionWheneverThatIsCut) {
    const std::string game = start(alice_, bob_);
    const std::size_t before = world_.service().stats().connections;
    for (const std::string& line : {std::string("GET /api/stream/event"), "GET /api/board/game/stream/" + game,
                                    std::string("POST /api/board/seek?time=5&increment=0"),
                                    std::string("GET /api/games/user/alice?ongoing=true")}) {
        for (Millis delay{}; delay < 200ms; delay += 20ms) {
            const HttpCall call(world_, http_request(alice_, line), "127.0.0.1");
            wait(delay);
        }
    }
    wait(2s);
    EXPECT_EQ(world_.service().stats().connections, before);
}

TEST_F(LichessHttp, TokensAreTestedByAnyone) {
    const Account narrow = with_scopes(robo_, {proto::Scope::bot_play, proto::Scope::challenge_read});
    const json::Value found =
        post({.token = proto::Token("stale")}, "/api/token/test", narrow.token.str() + ", \"x").json();
    EXPECT_EQ(found[narrow.token.str()].dump(),
              R"({"expires":null,"scopes":"challenge:read,bot:play","userId":"robo"})");
    EXPECT_TRUE(found.at("\"x").is_null());
}

TEST_F(LichessHttp, UsersHaveIdsTitlesAndRatings) {
    events(robo_);
    act(robo_, start(alice_, robo_, std::string("rated=true&") + five_plus_three), "resign");
    EXPECT_THAT(get(robo_, "/api/account").json(),
                HasFields(R"({"id":"robo","username":"Robo","title":"BOT","perfs":{"blitz":{"games":1,"prov":true},
                              "rapid":{"games":0,"rating":1500,"rd":350,"prog":0}}})"));
    const json::Value alice = get(nobody_, "/api/user/ALICE").json();
    EXPECT_GT(alice["perfs"]["blitz"]["rating"], 1500);
    EXPECT_FALSE(alice.contains("title"));
    EXPECT_EQ(get(nobody_, "/api/user/a1ice").status(), 404);
    EXPECT_EQ(get(nobody_, "/api/user/%ff").status(), 400);
    EXPECT_THAT(post(nobody_, "/api/users", "bob,nemo,gus").json(), HasFields(R"([{"id":"bob"},{"id":"gus"}])"));
    EXPECT_THAT(get(nobody_, "/api/bot/online?nb=9999").each("id"), ElementsAre("robo"));
}

TEST_F(LichessHttp, AStatusNamesOnlyAGameThatIsListed) {
    start(alice_, bob_);
    const proto::GameCode listed = guest_.must(proto::Create{.is_private = false}).game;
    post(bob_, "/api/challenge/" + listed.str() + "/accept");
    const json::Value statuses = get(nobody_, "/api/users/status?ids=alice,bob&withGameIds=true").json();
    EXPECT_FALSE(statuses[0].contains("playingId"));
    EXPECT_EQ(statuses[1]["playingId"], listed.str());
    EXPECT_EQ(get(nobody_, "/api/users/status").status(), 400);
}

}  // namespace
}  // namespace chess::sim
