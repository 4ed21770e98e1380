// Who may use each route of the Lichess API, from where, and how often.
#include "lichess_fixture.hpp"
#include "tests/harness/paths.hpp"

namespace chess::sim {
namespace {

using proto::Scope;
using testing::HasSubstr;
using testing::Not;

struct RouteRow {
    std::string route;  ///< As the table and the manual have it.
    proto::Scopes scopes;
    int for_nobody = 401;
    int for_a_stranger = 0;  ///< A person who has every scope, and no part in the game.
    int for_a_bot = 0;       ///< The same.
};

std::vector<RouteRow> route_rows() {
    const proto::Scopes challenging{Scope::challenge_write, Scope::board_play, Scope::bot_play};
    std::vector<RouteRow> rows{
        {"POST /api/token/test", {}, 200, 200, 200},
        {"GET /api/account", {}, 401, 200, 200},
        {"GET /api/account/playing", {}, 401, 200, 200},
        {"GET /api/user/{name}", {}, 200, 200, 200},
        {"POST /api/users", {}, 200, 200, 200},
        {"GET /api/users/status", {}, 200, 200, 200},
        {"GET /api/bot/online", {}, 200, 200, 200},
        {"GET /game/export/{game}", {}, 200, 200, 200},
        {"GET /api/games/user/{name}", {}, 401, 403, 403},
        {"GET /api/stream/event", {Scope::challenge_read, Scope::board_play, Scope::bot_play}, 401, 200, 200},
        {"GET /api/challenge", {Scope::challenge_read}, 401, 200, 200},
        {"POST /api/challenge/ai", challenging, 401, 201, 201},
        {"POST /api/challenge/{name}", challenging, 401, 200, 200},
        {"POST /api/challenge/{game}/accept", challenging, 401, 404, 404},
        {"POST /api/challenge/{game}/decline", challenging, 401, 404, 404},
        {"POST /api/challenge/{game}/cancel", challenging, 401, 404, 404},
        {"POST /api/board/seek", {Scope::board_play}, 401, 200, 400},
        {"POST /api/board/game/{game}/berserk", {Scope::board_play}, 401, 400, 400},
        {"POST /api/bot/account/upgrade", {Scope::bot_play}, 401, 400, 200},
    };
    for (const bool is_bots : {false, true}) {
        const auto add = [&](const std::string& method, const std::string& path, int status) {
            rows.push_back({fmt::format("{} /api/{}/game/{}", method, is_bots ? "bot" : "board", path),
                            {is_bots ? Scope::bot_play : Scope::board_play},
                            401,
                            is_bots ? 400 : status,
                            is_bots ? status : 400});
        };
        add("GET", "stream/{game}", 404);
        add("GET", "{game}/chat", 200);
        for (const char* action : {"move/{move}", "chat", "abort", "resign", "draw/{accept}", "takeback/{accept}",
                                   "claim-victory", "claim-draw"})
            add("POST", std::string("{game}/") + action, 400);
    }
    return rows;
}

/// Alice is to move against bob, who has offered a draw.
class LichessAccess : public WithLichessApi {
protected:
    LichessAccess() { act(bob_, game_, "draw/yes"); }

    HttpCall& attempt(const Account& account, const RouteRow& row, const std::string& game) {
        const std::string line = fmt::format(fmt::runtime(row.route), fmt::arg("game", game), fmt::arg("name", "alice"),
                                             fmt::arg("move", "e2e4"), fmt::arg("accept", "yes"));
        HttpCall& call =
            send(http_request(account, line + "?ids=alice&level=1&room=player&text=hi&time=9&increment=0"));
        call.close();
        return call;
    }

    HttpCall& from_afar(const Account& account, const std::string& line, const std::string& fields = "") {
        return send(http_request(account, line, account.token.str(), fields), "203.0.113.9");
    }

    std::size_t events_of(const std::string& game) { return world_.store().events_of(proto::GameCode(game)).size(); }

    std::string game_ = start(alice_, bob_);
};

TEST_F(LichessAccess, TheRowsHereAndInTheManualAreTheRoutes) {
    const std::string manual = test::read_file(test::source_file("docs/lichess-api.md"));
    std::vector<std::string> routes;
    for (const server::lichess::Route& route : server::lichess::routes()) {
        routes.push_back(route.method + ' ' + route.path);
        if (route.path.starts_with("/api/bot/game/")) continue;
        EXPECT_THAT(manual, HasSubstr('`' + routes.back() + '`'));
    }
    std::vector<std::string> tested;
    for (const RouteRow& row : route_rows()) tested.push_back(row.route);
    EXPECT_THAT(tested, testing::UnorderedElementsAreArray(routes));
}

TEST_F(LichessAccess, NoStrangerChangesAGameOrAChallenge) {
    const Account carol = sign_up("carol");
    const std::string challenge = post(bob_, "/api/challenge/alice").json()["id"];
    const std::size_t before = events_of(game_) + events_of(challenge);
    for (const RouteRow& row : route_rows()) {
        const std::string& game = row.route.starts_with("POST /api/challenge") ? challenge : game_;
        EXPECT_EQ(attempt(nobody_, row, game).status(), row.for_nobody) << row.route;
        EXPECT_EQ(attempt(carol, row, game).status(), row.for_a_stranger) << row.route;
        EXPECT_EQ(attempt(robo_, row, game).status(), row.for_a_bot) << row.route;
    }
    EXPECT_EQ(events_of(game_) + events_of(challenge), before);
}

TEST_F(LichessAccess, EachRouteNeedsOneOfItsScopes) {
    for (const Scope scope : values_of(Scope{})) {
        const Account narrow = with_scopes(robo_, {scope});
        for (const RouteRow& row : route_rows()) {
            const HttpCall& call = attempt(narrow, row, game_);
            const bool lacks_scope = call.status() == 403 && call.error().starts_with("Missing scope");
            EXPECT_EQ(lacks_scope, !row.scopes.empty() && std::ranges::count(row.scopes, scope) == 0)
                << row.route << " with " << name_of(scope);
        }
    }
}

TEST_F(LichessAccess, ALoginIsNoTokenAndTheBannedAreShutOut) {
    const HttpCall& open = events(alice_);
    auto& players = dynamic_cast<server::SqlPlayers&>(world_.store().records().players);
    const proto::PlayerId alice = players.account_named("alice")->player.id;
    players.set_banned(alice, true);
    players.note_operator_change(alice);
    wait(3s);
    EXPECT_FALSE(open.is_open());
    for (const RouteRow& row : route_rows()) {
        if (row.route == "POST /api/token/test") continue;
        EXPECT_EQ(attempt({.token = bob_.login}, row, game_).status(), 401) << row.route;
        EXPECT_EQ(attempt(alice_, row, game_).status(), 403) << row.route;
    }
}

TEST_F(LichessAccess, RevokingATokenBreaksOffItsStreams) {
    const HttpCall& open = stream(alice_, game_);
    ScriptedClient& owner = log_in(alice_);
    owner.must(proto::RevokeApiToken{owner.must(proto::ListApiTokens{}).api_tokens.at(0).fingerprint});
    wait(1s);
    EXPECT_FALSE(open.is_open());
    EXPECT_FALSE(open.has_last_chunk());
    EXPECT_THAT(get(alice_, "/api/account").head(), testing::AllOf(HasSubstr(" 401 "), HasSubstr("WWW-Authenticate")));
}

TEST_F(LichessAccess, ATokenInTheClearIsRefusedUnlessANamedProxyHadItEncrypted) {
    const std::string forwarded = "X-Forwarded-For: 198.51.100.1\r\nX-Forwarded-Proto: https\r\n";
    for (const char* line : {"GET /api/account", "POST /api/token/test"}) {
        EXPECT_EQ(from_afar(alice_, line).status(), 403);
        EXPECT_THAT(from_afar(alice_, line, forwarded).error(), HasSubstr("Use https://"));
    }
    EXPECT_EQ(get(alice_, "/api/account", forwarded).status(), 403);
    EXPECT_EQ(from_afar(nobody_, "GET /api/user/bob").status(), 200);

    world_.networks.proxies = {server::IpRange::parse("203.0.113.9").value()};
    restart();
    EXPECT_EQ(from_afar(alice_, "GET /api/account", forwarded).json()["url"], "https://chess.test/club");
    EXPECT_EQ(from_afar(alice_, "GET /api/account", "X-Forwarded-Proto: http\r\n").status(), 403);
}

TEST_F(LichessAccess, AServerThatRequiresTlsAnswersNothingWithoutIt) {
    world_.limits.require_tls = true;
    restart();
    EXPECT_THAT(get(alice_, "/api/account").error(), HasSubstr("only HTTPS"));
    EXPECT_EQ(get(nobody_, "/api/user/bob").status(), 403);
}

TEST_F(LichessAccess, AServerWithoutGuestsShowsNothingWithoutAToken) {
    world_.limits.refuse_guests = true;
    restart();
    for (const RouteRow& row : route_rows()) {
        if (row.for_nobody != 200) continue;
        EXPECT_EQ(attempt(nobody_, row, game_).status(), row.route == "POST /api/token/test" ? 200 : 401) << row.route;
        EXPECT_EQ(attempt(robo_, row, game_).status(), 200) << row.route;
    }
}

TEST_F(LichessAccess, WrongCodesAreLimitedButOnesOwnGameStillWorks) {
    for (int i = 0; i < 30; ++i) EXPECT_EQ(get(nobody_, fmt::format("/game/export/zz{}", i)).status(), 404);
    EXPECT_EQ(get(nobody_, "/game/export/" + game_).status(), 429);
    EXPECT_EQ(stream(robo_, game_).status(), 429);
    EXPECT_EQ(act(alice_, game_, "move/e2e4").status(), 200);
}

TEST_F(LichessAccess, RequestsAreLimitedAcrossConnections) {
    world_.limits.requests_per_second = 2;
    restart();
    std::deque<HttpCall> many;
    for (int i = 0; i < 6; ++i) many.emplace_back(world_, http_request(alice_, "GET /api/account"), "127.0.0.1");
    EXPECT_EQ(get(bob_, "/api/account").status(), 200);
    EXPECT_EQ(std::ranges::count(many, 429, &HttpCall::status), 2);
    wait(2s);
    EXPECT_EQ(get(alice_, "/api/account").status(), 200);
}

TEST_F(LichessAccess, MadeUpTokensShareOneLimitThatSparesThoseInUse) {
    world_.limits.requests_per_second = 2;
    restart();
    const auto made_up = [](int number) { return Account{.token = proto::Token(fmt::format("guess{}", number))}; };
    EXPECT_EQ(get(alice_, "/api/account").status(), 200);
    std::deque<HttpCall> many;
    for (int i = 0; i < 4; ++i) many.emplace_back(world_, http_request(made_up(i), "GET /api/account"), "127.0.0.1");
    wait(500ms);
    EXPECT_EQ(std::ranges::count(many, 401, &HttpCall::status), 4);
    const HttpCall in_use(world_, http_request(alice_, "GET /api/account"), "127.0.0.1");
    EXPECT_EQ(get(made_up(4), "/api/account").status(), 429);
    EXPECT_EQ(in_use.status(), 200);
    wait(2s);
    EXPECT_EQ(get(bob_, "/api/account").status(), 200);
}

TEST_F(LichessAccess, AskingForTheChatOfNoGameIsAWrongCode) {
    for (int i = 0; i < 30; ++i) EXPECT_EQ(get(alice_, fmt::format("/api/board/game/zz{}/chat", i)).status(), 404);
    EXPECT_EQ(get(alice_, "/api/board/game/zzzzzz/chat").status(), 429);
    EXPECT_EQ(get(alice_, "/api/board/game/" + game_ + "/chat").status(), 200);
}

TEST_F(LichessAccess, AGameFromASeekIsNoChallengeToCancel) {
    ScriptedClient& ours = log_in(alice_);
    guest_.must(proto::Seek{blitz});
    ours.must(proto::Seek{blitz});
    const auto games = ours.must(proto::GetOngoing{}).states;
    const auto paired = std::ranges::find_if(games, &proto::State::from_seek);
    ASSERT_NE(paired, games.end());
    const Account narrow = with_scopes(alice_, {Scope::challenge_write});
    EXPECT_EQ(post(narrow, "/api/challenge/" + paired->game.str() + "/cancel").status(), 404);
    EXPECT_EQ(act(alice_, paired->game.str(), "abort").status(), 200);
}

TEST_F(LichessAccess, StreamsCountAsConnections) {
    world_.limits.connections_per_address = 2;
    restart();
    HttpCall& first = stream(alice_, game_);
    stream(bob_, game_);
    EXPECT_EQ(events(robo_).status(), 429);
    first.close();
    wait(1s);
    EXPECT_EQ(events(robo_).status(), 200);
}

TEST_F(LichessAccess, WhatIsNotCoveredIsA404ThatSaysSo) {
    for (const char* line : {"GET /api/tv/feed", "DELETE /api/account", "POST /api/challenge/open", "GET /api"}) {
        const HttpCall& call = send(http_request(alice_, line));
        EXPECT_EQ(call.status(), 404);
        EXPECT_THAT(call.error(), HasSubstr("is not covered"));
    }
    EXPECT_THAT(get(alice_, "/apiary").body(), Not(HasSubstr("not covered")));
}

}  // namespace
}  // namespace chess::sim
