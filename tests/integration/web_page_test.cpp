#include <gmock/gmock.h>

#include "running_server.hpp"
#include "tests/support/browser.hpp"

namespace chess::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::array small_page{server::PageFile{"/index.html", "aa", "<p>The page</p>", "packed"},
                                server::PageFile{"/assets/app-1.js", "bb", "1", "no shorter"}};

class WebPage : public testing::Test {
protected:
    RunningServer server_{server::Options{}, small_page};
    std::uint16_t port_ = server_.port();
};

TEST_F(WebPage, IsAtTheRootAndAtAnyGameUnderAStrictPolicy) {
    for (const char* path : {"/", "/?from=chat", "/g/k7m2qx", "/g/no-such-code/", "/t/k7m2q", "/t/k7m2q/projector",
                             "/tournaments", "/club"}) {
        EXPECT_THAT(http_get(port_, path),
                    AllOf(StartsWith("HTTP/1.1 200 OK\r\n"), HasSubstr("Content-Type: text/html"),
                          HasSubstr("Content-Security-Policy: default-src 'none';"), Not(HasSubstr("unsafe")),
                          HasSubstr("nosniff"), HasSubstr("no-referrer"), EndsWith("\r\n\r\n<p>The page</p>")))
            << path;
    }
    for (const char* path :
         {"/g/", "/g/a/b", "/t/", "/t/a/b", "/metrics", "/../../etc/passwd", "/assets/../index.html", "/%00"})
        EXPECT_THAT(http_get(port_, path), StartsWith("HTTP/1.1 404 ")) << path;
    EXPECT_THAT(exchange_with(port_, "HEAD / HTTP/1.0\r\n\r\n"),
                AllOf(HasSubstr("Content-Length: 15\r\n"), EndsWith("\r\n\r\n")));
}

TEST_F(WebPage, IsCompressedWhereThatIsWelcomeAndShorter) {
    EXPECT_THAT(http_get(port_, "/", "Accept-Encoding: br, GZIP;q=0.5\r\n"),
                AllOf(HasSubstr("Content-Encoding: gzip"), HasSubstr("Vary: Accept-Encoding"), EndsWith("packed")));
    EXPECT_THAT(http_get(port_, "/", "Accept-Encoding: br, gzip;q=0.0\r\n"), EndsWith("</p>"));
    EXPECT_THAT(http_get(port_, "/assets/app-1.js", "Accept-Encoding: gzip\r\n"), EndsWith("\r\n1"));
}

TEST_F(WebPage, IsCheckedOnEachVisitAndItsAssetsNever) {
    EXPECT_THAT(http_get(port_, "/"), AllOf(HasSubstr("no-cache"), HasSubstr("ETag: W/\"aa\"")));
    EXPECT_THAT(http_get(port_, "/", "If-None-Match: W/\"aa\"\r\n"),
                AllOf(StartsWith("HTTP/1.1 304 "), EndsWith("\r\n\r\n")));
    EXPECT_THAT(http_get(port_, "/", "If-None-Match: W/\"older\"\r\n"), StartsWith("HTTP/1.1 200 "));
    EXPECT_THAT(http_get(port_, "/assets/app-1.js"), AllOf(HasSubstr("immutable"), HasSubstr("text/javascript")));
}

TEST_F(WebPage, AnswersAHundredRequestsOnOneConnectionInOrder) {
    std::string requests;
    for (int count = 0; count < 51; ++count) requests += "GET / HTTP/1.1\r\n\r\nGET /assets/app-1.js HTTP/1.1\r\n\r\n";
    std::string types;
    const std::string responses = exchange_with(port_, requests);
    for (const std::string_view line : text::split(responses, "\r\n")) {
        if (line.starts_with("Content-Type: text/")) types += line[19];
    }
    EXPECT_EQ(types.size(), 100);
    EXPECT_THAT(types, testing::MatchesRegex("(hj)+"));
}

TEST_F(WebPage, RefusesWhatIsTooLongWithoutWaitingForItsEnd) {
    const auto status_of = [this](const std::string& start) {
        Socket socket = Socket::connect(port_);
        socket.write(start);
        return socket.read_line().value().substr(9, 3);
    };
    const std::string much(17'000, 'a');
    std::string many_fields = "GET / HTTP/1.1\r\n";
    while (many_fields.size() < much.size()) many_fields += "A: b\r\n";
    EXPECT_EQ(status_of("GET /" + much), "414");
    EXPECT_EQ(status_of("GET / HTTP/1.1\r\nCookie: " + much), "431");
    EXPECT_EQ(status_of(many_fields), "431");
    EXPECT_EQ(status_of("POST / HTTP/1.1\r\nContent-Length: 16385\r\n\r\n"), "413");
    EXPECT_EQ(status_of("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1;" + much), "413");
    EXPECT_EQ(status_of("GET / HTTP/1.1\r\nno colon\r\n\r\n"), "400");
    EXPECT_EQ(status_of("GET / HTTP/1.1\r\nCookie: " + much.substr(1000) + "\r\n\r\n"), "200");
}

TEST_F(WebPage, IsLinkedInTheInvitation) {
    const auto link_under = [](const server::Options& options) {
        const RunningServer server(options, small_page);
        return WireClient(server.port(), "a").greeting()["invite"].value("link", "none");
    };
    EXPECT_EQ(WireClient(port_, "a").greeting()["invite"]["link"], "http://127.0.0.1:" + std::to_string(port_));
    EXPECT_EQ(link_under({.public_address = "club.example:7000"}), "http://club.example:7000");
    EXPECT_EQ(link_under({.public_url = server::SiteAddress::parse("HTTPS://Club.example:443/")}),
              "https://club.example");
    EXPECT_EQ(link_under({.no_web = true}), "none");
    EXPECT_EQ(link_under({.limits = {.offline = true}}), "none");
}

TEST(WebPageOfAServer, ThatRequiresTlsSendsTheBrowserToHttps) {
    const RunningServer server({.limits = {.require_tls = true}}, small_page);
    EXPECT_THAT(http_get(server.port(), "/g/k7m2qx"),
                AllOf(StartsWith("HTTP/1.1 307 "), HasSubstr("Location: https://club.example:6464/g/k7m2qx\r\n")));
    EXPECT_THAT(exchange_with(server.port(), "GET / HTTP/1.1\r\nHost: a/b@c\r\n\r\n"), StartsWith("HTTP/1.1 400 "));
    EXPECT_EQ(Browser(server.port()).outcome_of(plain_hello()), "tls_required");
}

TEST(WebPageOfAServer, ThatWasBuiltWithoutOneSaysSoAndStillHasItsWebSocket) {
    const RunningServer server;
    EXPECT_THAT(http_get(server.port(), "/"), AllOf(StartsWith("HTTP/1.1 404 "), HasSubstr("built without")));
    EXPECT_FALSE(Browser(server.port()).ask(plain_hello())["invite"].contains("link"));
}

TEST(WebPageOfAServer, IsRefusedPastTheLimitOfAnAddress) {
    const RunningServer server({.limits = {.connections_per_address = 1}}, small_page);
    std::vector<Socket> kept;
    for (const char* status : {"200", "200", "200", "200", "429"}) {
        kept.push_back(Socket::connect(server.port()));
        kept.back().write("GET / HTTP/1.1\r\n\r\n");
        EXPECT_THAT(kept.back().read_line().value(), HasSubstr(status));
    }
    EXPECT_EQ(WireClient(server.port(), "a").outcome_of("ping"), "ok");
}

TEST(WhatBeganAsHttp, IsNeverReadAsJsonLinesWhetherTheDoorIsOpenOrNot) {
    const std::string lines = '\n' + plain_hello().dump() + '\n';
    for (const bool no_web : {false, true}) {
        const RunningServer server({.no_web = no_web}, small_page);
        for (const std::string& path : {std::string("/"), "/" + std::string(10'000, 'a')}) {
            std::string post = "POST " + path + " HTTP/1.1\r\nContent-Length: " + std::to_string(lines.size());
            EXPECT_THAT(exchange_with(server.port(), post.append("\r\n\r\n").append(lines).append(lines)),
                        AllOf(StartsWith(no_web ? "HTTP/1.1 404 " : "HTTP/1.1 405 "), Not(HasSubstr("\"type\""))));
        }
        EXPECT_EQ(Browser(server.port()).status(), no_web ? 404 : 101);
        EXPECT_THAT(exchange_with(server.port(), "hello there" + lines),
                    AllOf(HasSubstr("bad_json"), HasSubstr("token")));
        EXPECT_THAT(exchange_with(server.port(), "help"), HasSubstr("bad_json"));
    }
}

}  // namespace
}  // namespace chess::test
