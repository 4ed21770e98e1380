#include <gmock/gmock.h>

#include "running_server.hpp"
#include "tests/support/browser.hpp"

namespace chess::test {
namespace {

class WebSockets : public testing::Test {
protected:
    RunningServer server_;
    std::uint16_t port_ = server_.port();
};

TEST_F(WebSockets, OpenAsTheRfcsExampleDoes) {
    EXPECT_THAT(Browser(port_).head(), testing::AllOf(testing::HasSubstr("Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"),
                                                      testing::HasSubstr("Connection: Upgrade\r\n")));
    EXPECT_THAT(http_get(port_, "/ws"), testing::StartsWith("HTTP/1.1 426 "));
    EXPECT_EQ(Browser(port_, "Sec-WebSocket-Key: another\r\n").status(), 400);
}

TEST_F(WebSockets, OpenOnlyToTheServersOwnPage) {
    for (const std::string origin : {"http://club.example:6464", "https://CLUB.example:6464"})
        EXPECT_EQ(Browser(port_, "Origin: " + origin + "\r\n").status(), 101) << origin;
    for (const std::string origin : {"http://club.example", "http://club.example:6465", "http://other.example:6464",
                                     "http://club.example:6464.other.example", "null", ""})
        EXPECT_EQ(Browser(port_, "Origin: " + origin + "\r\n").status(), 403) << origin;
}

TEST_F(WebSockets, PlayAgainstALineClient) {
    WireClient terminal(port_, "terminal");
    const std::string game = terminal.must("create", {{"color", "black"}})["game"];
    Browser phone(port_);
    ASSERT_EQ(phone.outcome_of(plain_hello()), "ok");
    EXPECT_EQ(phone.ask({{"type", "join"}, {"game", game}})["color"], "white");
    EXPECT_EQ(phone.outcome_of({{"type", "move"}, {"game", game}, {"move", "e4"}}), "ok");
    EXPECT_EQ(terminal.state(game, {{"ply", 1}})["last_move"]["san"], "e4");
}

TEST_F(WebSockets, TakeAMessageInFragmentsAroundAPingAndOnSeveralLines) {
    Browser browser(port_);
    browser.socket().write(client_frame("{\n\"type\": \"hello\", \"name\": \"Zo\xC3", Opcode::text, false) +
                           client_frame("there?", Opcode::ping) + client_frame("", Opcode::continuation, false) +
                           client_frame("\xAB\",\n\"protocol\": 1\n}", Opcode::continuation));
    EXPECT_EQ(browser.frame(), Browser::Frame(Opcode::pong, "there?"));
    EXPECT_EQ(browser.reply()["player"]["name"], "Zoë");
    browser.socket().write(client_frame(""));
    EXPECT_EQ(browser.reply()["code"], "bad_json");
}

TEST_F(WebSockets, AnswerWhatCameBeforeTheClose) {
    Browser browser(port_);
    browser.socket().write(client_frame(plain_hello().dump()) + client_frame("\x03\xE9", Opcode::close));
    EXPECT_EQ(browser.reply()["type"], "ok");
    EXPECT_EQ(browser.close_code(), 1000);
}

TEST_F(WebSockets, CloseWithTheCodeOfTheRuleThatWasBroken) {
    const std::vector<std::pair<std::string, int>> cases{
        {client_frame("{}", Opcode::binary), 1003},
        {client_frame("\"\xFF\""), 1007},
        {client_frame("{}", Opcode::continuation), 1002},
        {client_frame("{", Opcode::text, false) + client_frame("}"), 1002},
        {client_frame("", Opcode::ping, false), 1002},
        {client_frame(std::string(126, 'x'), Opcode::ping), 1002},
        {client_frame("x", Opcode::close), 1002},
        {"\x81\x02{}", 1002},                           // Not masked.
        {"\xC1" + client_frame("{}").substr(1), 1002},  // Compressed, which was not agreed.
        {"\x8B" + client_frame("").substr(1), 1002},    // No such opcode.
    };
    for (const auto& [bytes, code] : cases) {
        Browser browser(port_);
        browser.socket().write(bytes);
        EXPECT_EQ(browser.close_code(), code) << testing::PrintToString(bytes);
    }
}

TEST_F(WebSockets, RefuseAHugeMessageWithoutWaitingForItsEnd) {
    const std::string half(proto::longest_request / 2, ' ');
    for (const std::string& start :
         {client_frame(std::string(100'000, ' ')).substr(0, 20),
          client_frame(half, Opcode::text, false) + client_frame(half + ' ', Opcode::continuation, false)}) {
        Browser browser(port_);
        browser.socket().write(start);
        EXPECT_EQ(browser.reply()["code"], "too_large");
        EXPECT_EQ(browser.close_code(), 1009);
    }
    Browser browser(port_);
    const std::string hello = plain_hello().dump();
    browser.socket().write(client_frame(hello + std::string(proto::longest_request - hello.size(), ' ')));
    EXPECT_EQ(browser.reply()["type"], "ok");
}

TEST(WebSocketSessions, ShareTheLimitsOfOtherConnections) {
    const RunningServer server({}, {.connections_per_address = 2, .requests_per_second = 1});
    const WireClient terminal(server.port(), "terminal");
    Browser second(server.port());
    EXPECT_EQ(second.outcome_of(plain_hello()), "ok");
    Browser third(server.port());
    EXPECT_EQ(third.reply()["code"], "rate_limited");
    EXPECT_EQ(third.close_code(), 1000);

    std::vector<std::string> outcomes;
    while (outcomes.size() < 30) outcomes.push_back(second.outcome_of({{"type", "ping"}}));
    EXPECT_THAT(outcomes, testing::Contains("rate_limited"));
}

/// A server behind a proxy on its own machine, which it also trusts.
class BehindAProxy : public testing::Test {
protected:
    static std::string outcome_of_login(Browser browser) {
        return browser.outcome_of({{"type", "login"}, {"name", "nobody"}, {"password", "correct horse"}});
    }

    RunningServer server_{{.listener = {.networks = {.trusted = loopback(), .proxies = loopback()}},
                           .limits = {.connections_per_address = 1},
                           .public_url = server::SiteAddress::parse("https://chess.example")},
                          {}};
    std::uint16_t port_ = server_.port();
};

TEST_F(BehindAProxy, EachVisitorHasTheirOwnAddress) {
    Browser first(port_, "X-Forwarded-For: 192.0.2.1\r\n");
    EXPECT_EQ(first.outcome_of(plain_hello()), "ok");
    EXPECT_EQ(Browser(port_, "X-Forwarded-For: 192.0.2.2\r\n").outcome_of(plain_hello()), "ok");
    EXPECT_EQ(Browser(port_, "X-Forwarded-For: 192.0.2.3, 192.0.2.1\r\n").reply()["code"], "rate_limited");
}

TEST_F(BehindAProxy, APasswordNeedsHttpsOnTheVisitorsSide) {
    EXPECT_EQ(outcome_of_login(Browser(port_, "X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-Proto: http\r\n")),
              "insecure");
    EXPECT_EQ(outcome_of_login(Browser(port_, "X-Forwarded-For: 192.0.2.2\r\nX-Forwarded-Proto: https\r\n")),
              "bad_login");
    EXPECT_EQ(outcome_of_login(Browser(port_)), "insecure");
}

TEST_F(BehindAProxy, ThePageMayBeAtThePublicUrl) {
    EXPECT_EQ(Browser(port_, "Origin: https://chess.example\r\n").status(), 101);
    EXPECT_EQ(Browser(port_, "Origin: http://chess.example\r\n").status(), 403);
}

TEST_F(BehindAProxy, ThatWasNotNamedNothingIsBelievedAndTheLogSaysSo) {
    RunningServer server;
    EXPECT_EQ(outcome_of_login(Browser(server.port())), "bad_login");
    EXPECT_EQ(outcome_of_login(Browser(server.port(), "X-Forwarded-Proto: https\r\n")), "insecure");
    EXPECT_THAT(server.log(), testing::HasSubstr("--proxy"));
}

}  // namespace
}  // namespace chess::test
