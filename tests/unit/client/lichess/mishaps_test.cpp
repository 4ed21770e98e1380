#include "client/app/options/options.hpp"
#include "client/lichess/api/form.hpp"
#include "client/lichess/api/stream.hpp"
#include "client/lichess/login/oauth.hpp"
#include "site_fixture.hpp"

namespace chess::client::lichess {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using MishapsOnLichess = SiteFixture;

TEST_F(MishapsOnLichess, BlankLinesUnknownEventsAndRubbishArePassedOver) {
    welcome();
    const Call& stream = start();
    const std::string rubbish =
        "\n\r\n{\"type\":\"novelty\"}\n[1]\n\xff{\n{\"type\":7,\"game\":[]}\n{\"type\":\"gameState\"}\n" +
        said::game_event("gameStart", said::listed("../../x")) + std::string(99, '[') + "\n";
    events_->send(rubbish);
    stream.send(rubbish);
    for (const char byte : said::progress("e2e4 c7c5") + "\r\n") stream.send(std::string(1, byte));
    EXPECT_THAT(game().game().sans(), ElementsAre("e4", "c5"));
    EXPECT_THAT(site_.unanswered(), IsEmpty());
    EXPECT_THAT(endings_, IsEmpty());
}

TEST_F(MishapsOnLichess, AGamesStreamIsOpenedAgainAndCaughtUpHoweverItEnds) {
    welcome();
    const Call* stream = &start();
    const std::vector<std::function<void()>> mishaps{
        [&] {
            stream->send(said::progress("d2d4").substr(0, 40));
            stream->cut();
        },
        [&] { stream->end(); },
        [&] { wait(Stream::longest_silence); },
        [&] { stream->send(std::string(Stream::longest_line + 1, 'x')); },
    };
    std::string moves;
    for (std::size_t i = 0; i < mishaps.size(); ++i) {
        mishaps[i]();
        EXPECT_FALSE(stream->is_open) << i;
        wait(5s);
        moves += std::array{"e2e4 ", "e7e5 ", "g1f3 ", "b8c6 "}.at(i);
        stream = &site_.take("GET /api/board/game/stream/AbCd1234");
        stream->send(said::FullGame{.state = said::progress(moves)}.line());
        EXPECT_EQ(game().game().sans().size(), i + 1);
    }
    EXPECT_THAT(endings_, IsEmpty());
}

TEST_F(MishapsOnLichess, AMoveThatWasOnItsWayIsSentAgainOnlyIfItDidNotArrive) {
    welcome();
    start();
    const auto come_back_to = [this](const std::string& moves) {
        EXPECT_THAT(screen(), HasSubstr("Reconnecting"));
        wait(2s);
        welcome(said::listed());
        site_.take("GET /api/board/game/stream").send(said::FullGame{.state = said::progress(moves)}.line());
    };
    type("e4");
    site_.take("POST /api/board/game/AbCd1234/move/e2e4").cut();
    come_back_to("");
    site_.take("POST /api/board/game/AbCd1234/move/e2e4").reply("<html>", 502);
    come_back_to("e2e4 e7e5");
    EXPECT_THAT(site_.unanswered(), IsEmpty());
    EXPECT_TRUE(game().may_move());
    EXPECT_FALSE(context().message().is_warning) << message();
}

TEST_F(MishapsOnLichess, ComingBackToAGameTakesNoMoveBack) {
    welcome();
    const said::FullGame under_way{.state = said::progress("e2e4 e7e5")};
    start(under_way);
    events_->cut();
    wait(2s);
    welcome(said::listed());
    site_.take("GET /api/board/game/stream").send(under_way.line());
    EXPECT_EQ(message(), "");
    EXPECT_TRUE(game().may_move());
}

TEST_F(MishapsOnLichess, AGamesStreamIsTriedAgainAfterAFaultOfTheSite) {
    welcome();
    start().cut();
    wait(5s);
    site_.take("GET /api/board/game/stream").reply("<html>", 500);
    wait(5s);
    site_.take("GET /api/board/game/stream").send(said::FullGame{.state = said::progress("e2e4")}.line());
    EXPECT_THAT(game().game().sans(), ElementsAre("e4"));
    EXPECT_THAT(remarks_, IsEmpty());
}

TEST_F(MishapsOnLichess, AGameThatEndedMeanwhileIsShownSo) {
    welcome();
    start();
    site_.advance(Stream::longest_silence + 1s);
    welcome();
    site_.take("GET /game/export/AbCd1234").reply(said::exported());
    EXPECT_EQ(game().game().verdict(), "Black wins by checkmate");
}

TEST_F(MishapsOnLichess, ASiteThatDropsEachConnectionAtOnceIsNotHammered) {
    int connections = 0;
    for (const Instant until = site_.now() + 60s; site_.now() < until; site_.advance(100ms)) {
        if (site_.unanswered().empty()) continue;
        welcome();
        events_->end();
        ++connections;
    }
    EXPECT_GE(connections, 6);
    EXPECT_LE(connections, 30);
}

TEST_F(MishapsOnLichess, AfterA429NothingIsSentForAMinuteAndThenTheMoveIs) {
    welcome();
    const Call& stream = start();
    type("e4");
    site_.take("POST /api/board/game").reply("", 429);
    EXPECT_THAT(remarks_, ElementsAre("mock asks for a pause, so nothing is sent for a minute."));
    const std::size_t sent = site_.request_count();
    wait(20s, {&stream});
    type("history");
    EXPECT_EQ(message(), "mock has asked for a pause. Try again in 40 s.");
    stream.cut();
    wait(39s);
    EXPECT_EQ(site_.request_count(), sent);
    wait(2s);
    EXPECT_THAT(site_.unanswered(), testing::UnorderedElementsAre("POST /api/board/game/AbCd1234/move/e2e4",
                                                                  "GET /api/board/game/stream/AbCd1234"));
}

TEST_F(MishapsOnLichess, AGameThatBeginsDuringAPauseBarsHelpAtOnce) {
    welcome();
    type("history");
    site_.take("GET /api/games").reply("", 429);
    events_->send(said::game_event("gameStart"));
    EXPECT_TRUE(context().obstacle_to_help());
    EXPECT_THAT(screen(), HasSubstr("Against Bob"));
    EXPECT_THAT(site_.unanswered(), IsEmpty());
}

TEST_F(MishapsOnLichess, AGameWhoseStreamMustWaitBarsHelpAndOpensAfterwards) {
    welcome();
    events_->send(said::game_event("gameStart"));
    EXPECT_TRUE(context().obstacle_to_help());
    site_.take("GET /api/board/game/stream").reply("", 429);
    wait(60s);
    site_.take("GET /api/board/game/stream").send(said::FullGame().line());
    EXPECT_TRUE(game().may_move());
}

TEST_F(MishapsOnLichess, AGameThatEndsBeforeItsStreamAnswersBarsHelpNoLonger) {
    welcome(said::listed());
    events_->send(said::game_event("gameFinish"));
    site_.take("GET /api/board/game/stream").reply(R"({"error":"Not for this API"})", 400);
    EXPECT_FALSE(context().obstacle_to_help());
}

TEST_F(MishapsOnLichess, A429CountsThoughItsBodyIsCutOrNeverEnds) {
    for (const bool is_cut : {true, false}) {
        const Call& request = site_.take("GET /api/account");
        request.send("{", 429);
        if (is_cut) request.cut();
        site_.advance(is_cut ? 59s : Api::longest_wait + 59s);
        EXPECT_THAT(site_.unanswered(), IsEmpty()) << is_cut;
        site_.advance(1s);
    }
    welcome();
    EXPECT_THAT(endings_, IsEmpty());
}

TEST_F(MishapsOnLichess, A429AtTheStartIsWaitedOut) {
    site_.take("GET /api/account").reply("", 429);
    site_.advance(59s);
    EXPECT_THAT(site_.unanswered(), IsEmpty());
    site_.advance(1s);
    welcome();
    EXPECT_TRUE(context().session().is_online());
}

TEST_F(MishapsOnLichess, RequestsGoOneAtATimeAndAMoveGoesFirst) {
    welcome();
    start();
    for (const char* line : {"profile Bob", "profile Eve", "e4"}) type(line);
    EXPECT_THAT(site_.unanswered(), ElementsAre("GET /api/user/Bob"));
    site_.take("GET /api/user/Bob").reply("", 404);
    EXPECT_THAT(site_.unanswered(), ElementsAre("POST /api/board/game/AbCd1234/move/e2e4"));
}

TEST_F(MishapsOnLichess, A403NamesTheScopeAndA401EndsTheLogin) {
    welcome();
    type("play");
    site_.take("POST /api/board/seek").reply(R"({"error":"No"})", 403);
    EXPECT_THAT(message(), HasSubstr("the scope board:play"));
    type("history");
    site_.take("GET /api/games").reply(R"({"error":"No such token"})", 401);
    EXPECT_EQ(endings_.at(0).cause, Ending::Cause::login_refused);
    EXPECT_FALSE(events_->is_open);
}

TEST_F(MishapsOnLichess, NobodyPlaysABotsAccount) {
    site_.take("GET /api/account").reply(R"({"id":"robo","username":"Robo","title":"BOT"})");
    EXPECT_EQ(endings_.at(0).cause, Ending::Cause::unfit);
}

TEST(LichessSite, IsAnOriginToWhichATokenMayGo) {
    for (const auto& [typed, url] :
         {std::pair{"Club.example", "https://club.example"},
          std::pair{"https://club.example:443/", "https://club.example"},
          std::pair{"https://club.example:80", "https://club.example:80"},
          std::pair{"http://127.0.0.1:6464", "http://127.0.0.1:6464"}, std::pair{"http://[::1]", "http://[::1]"}})
        EXPECT_EQ(Site::parse(typed)->url(), url);
    for (const char* typed :
         {"http://club.example", "http://127.0.0.1.example", "http://127.0.0.999", "https://", "https://:1",
          "http://127.0.0.1@club.example", "https://club.example/api", "ftp://club.example", "https://a%2eb"})
        EXPECT_FALSE(Site::parse(typed)) << typed;
}

TEST(LichessSite, OnAnotherMachineDidNotMakeATokenOfLichess) {
    for (const char* token : {"lip_personal", " lio_oauth"}) {
        EXPECT_FALSE(Site::parse("club.example")->may_have_made(token)) << token;
        EXPECT_TRUE(Site::lichess_org().may_have_made(token)) << token;
        EXPECT_TRUE(Site::parse("http://127.0.0.1:1")->may_have_made(token)) << token;
    }
    EXPECT_TRUE(Site::parse("club.example")->may_have_made("k3x9"));
}

TEST(LichessSite, IsNotLeftToTheDefaultByAnEmptyArgument) {
    for (const std::vector<const char*>& words :
         {std::vector{"chess-client", "--lichess", ""}, std::vector{"chess-client", "--lichess="}})
        EXPECT_THROW(read_options(static_cast<int>(words.size()), words.data(), {}), cli::UsageError);
}

TEST(LichessLogin, HashesAVerifierAndTakesOnlyItsOwnAnswer) {
    // The SHA-256 of no bytes, whose Base64 has both of the characters that an address cannot hold.
    EXPECT_EQ(challenge_for(""), "47DEQpj8HBSa-_TImW-5JCeuQeRkm5NMpJWZG3hSuFU");
    const Authorization attempt("http://127.0.0.1:1/");
    const std::string state = query_value(attempt.address_at(*Site::parse("http://127.0.0.1:1")), "state").value();
    EXPECT_TRUE(attempt.is_answered_by("/?code=x&state=" + state));
    EXPECT_FALSE(attempt.is_answered_by("/?code=x"));
    EXPECT_FALSE(Authorization("http://127.0.0.1:1/").is_answered_by("/?code=x&state=" + state));
    EXPECT_THAT(attempt.exchange_for("/?error=access_denied&state=" + state).error(), HasSubstr("access_denied"));
    EXPECT_EQ(token_from(" lip_abc\r\n"), proto::Token("lip_abc"));
    EXPECT_FALSE(token_from("abc\r\nHost: other"));
}

}  // namespace
}  // namespace chess::client::lichess
